"""Direct messages, and chats in which the bot is a guest. Whole games are in `tests/process/`."""

import rules
from bot.model.place import Place
from bot.services.clock import DAY
from bot.ui.lobby_message import lobby_message
from tests.bot.club import InPrivate, labels
from tests.bot.tapping import pick


async def test_lessons_and_rules_work_in_a_direct_message(club):
    ann = InPrivate(club.ann)
    page = await ann.slash("learn", game="martian-chess")
    await ann.tap(page, "Show me")
    assert "✅" in page.content
    assert "canal" in await ann.says("rules", game="martian-chess")


async def test_a_computer_is_played_in_a_direct_message_and_nobody_else_sees_it(club):
    ann = InPrivate(club.ann)
    await ann.slash("play", game="ice-dice", computer="easy")
    assert club.board().channel_id == ann.actor.dm_channel.id
    position = (await club.match()).position
    await ann.tap(club.board(), "Roll")
    assert (await club.match()).position > position
    for person in (club.bob, InPrivate(club.bob)):
        assert "no game #1 here" in await person.says("board", game="1")


async def test_ones_own_games_on_a_server_are_played_from_a_direct_message(club):
    await club.start("martian-chess")
    ann, bob = InPrivate(club.ann), InPrivate(club.bob)
    assert "Martian Chess #1 with bob" in await ann.says("games")
    await ann.move("d3-d5")
    assert club.pinged(club.board()) == {"bob"}
    panel = await bob.slash("board")
    await pick(bob, panel, (await club.match()).steps(1)[0])
    await bob.tap(panel, "Confirm")
    assert club.pinged(club.board()) == {"ann"}
    assert not [each for each in club.public() if each.channel_id == bob.actor.dm_channel.id]
    assert "no game #1 here" in await InPrivate(club.cat).says("board", game="1")


async def test_a_direct_message_offers_no_game_with_other_people(club):
    ann = InPrivate(club.ann)
    page = await ann.slash("help", players=2)
    await ann.choose(page, "ice-dice")
    assert "Play" in labels(page) and "Play with people" not in labels(page)


async def test_games_outside_joined_servers_are_not_swept_up_with_a_server_that_was_left(club):
    await club.start("black-ice")
    match = rules.new("ice-dice", 2)
    for place in (Place(7, club.guild.id, "guest"), Place(8, 9, "guest"), Place(10, kind="guest")):
        await club.start_at(match, place)
    await InPrivate(club.ann).slash("play", game="verticality", players=1)
    with club.env._bot_scope():
        await club.client.app.privacy.note_servers([])
    await club.wait(31 * DAY)
    listed = await InPrivate(club.ann).says("games")
    assert [f" #{number} " in listed for number in range(1, 6)] == [False, True, True, True, True]


async def test_a_guest_says_what_is_missing_and_has_that_chats_own_ratings(club):
    chat = Place(10, kind="guest")
    await club.start("black-ice")
    await club.start_at(rules.new("martian-chess", 2), chat)
    assert "no clocks, reminders or threads" in lobby_message((await club.hosted(2)).table, ()).content
    ann, bob = InPrivate(club.ann), InPrivate(club.bob)
    for seat, person in enumerate((ann, bob)):
        await person.move((await club.match(2)).legal(seat)[0], game="2")
    await bob.tap(await bob.slash("resign", game="2"), "Resign")
    with club.env._bot_scope():
        asker = club.actor(club.ann, await club.hosted(2))
        leaders = await club.client.app.archive.leaderboard(asker, "martian-chess", None, 1)
    assert [each.name for each in leaders.standings] == ["ann", "bob"]
    assert "Nobody here" in await club.ann.says("leaderboard", game="martian-chess")
