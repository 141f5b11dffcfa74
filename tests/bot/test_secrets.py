"""Two games that differ only in one player's secret must look the same, byte for byte, to everyone else."""

import re

from bot.config import Config
from bot.ui.admission import Admission
from tests.bot.club import Club, controls


async def witness(club, messages):
    seen = []
    for message in messages:
        attached = club.handle(message).attachments
        files = [(each.filename, each.description, await each.read()) for each in attached]
        seen.append((message.content, message.embeds, message.components, files))
    return seen


async def pry(folder, secret):
    """All that the opponent and a spectator can get out of the bot, and what the player herself sees."""
    folder.mkdir()
    async with Club(folder).running() as club:
        ann, bob, cat, boss = club.ann, club.bob, club.cat, club.manager()
        await bob.slash("settings", text_boards=True)
        await club.start("petal-battle", settings=["pace=live", "hints=on"])
        own = await witness(club, [await ann.move(f"sequence {secret}")])
        await club.restart()
        await club.wait(240)
        replies = [await ann.slash("undo"), await ann.slash("seat", stand_in=cat)]
        replies += [await bob.slash("hint"), await bob.move("sequence 999"), await bob.slash("draw")]
        replies.append(await boss.slash("admin move", game="1"))
        panel = await bob.press(club.board(), "panel:1")
        await bob.press(panel, controls(panel)[0]["custom_id"])
        offered = await bob.suggestions("move", "move", "sequence 123; ")
        for person in (bob, cat):
            replies += [await person.slash(name) for name in ("board", "history", "replay", "games", "stats")]
            replies.append(await person.slash("board", text=True))
            replies.append(await person.tap(await person.slash("privacy"), "Export it"))
        club.client.admission = Admission(Config(commands_per_minute=1), 0, club.wall)
        await bob.slash("games")
        replies.append(await bob.move("sequence 123"))
        assert "over the limit" in replies[-1].content
        seen = await witness(club, [panel, *filter(None, replies), *club.public()])
        return own, [offered, *seen]


async def test_nothing_leaks_a_secret_choice(tmp_path, monkeypatch):
    # Whether an old board loses its buttons depends on how fast the requests come.
    monkeypatch.setattr("bot.ui.rate_limits.Pacer.has_room", lambda self: True)
    own_a, others_a = await pry(tmp_path / "a", "123")
    own_b, others_b = await pry(tmp_path / "b", "321")
    assert own_a != own_b
    assert len(others_a) > 25 and others_a == others_b


async def test_a_peek_is_told_only_to_the_player_until_the_game_is_over(club):
    await club.start("black-ice")
    await club.ann.move("roll")
    assert "Lock 1 holds yellow" in (await club.ann.move("peek 1")).content
    assert "Lock 1 holds yellow" in await club.ann.says("history")
    await club.ann.move("end")
    replies = [await person.slash(name) for person in (club.bob, club.cat) for name in ("board", "history")]
    replies.append(await club.bob.press_old(club.board(), "history:1:3"))
    replies.append(await club.bob.tap(await club.bob.slash("privacy"), "Export it"))
    told = str(await witness(club, [*replies, *club.public()]))
    assert "peeks under lock 1" in told and not re.search("(holds|Lock 1:) yellow", told)


async def test_a_computer_that_plays_missed_turns_keeps_the_seat_s_secrets(club):
    await club.start("black-ice", settings=["pace=live"])
    await club.ann.move("roll")
    assert "Lock 1 holds yellow" in (await club.ann.move("peek 1")).content
    for _ in range(2):
        await club.restart()
        await club.wait(301)
        while 1 in (match := await club.match()).to_act:
            steps = match.steps(1)
            await club.bob.move("end" if ("end",) in steps else match.game.spell(steps[0]))
    hosted = await club.hosted()
    assert hosted.table.seats[0].clock.misses == 2 and not hosted.match.outcome
    replies = [await person.slash(name) for person in (club.bob, club.cat) for name in ("board", "history")]
    told = str(await witness(club, [*replies[2:], *club.public()]))
    assert "peeks under lock 1" in told and not re.search(r"Lock \d holds", told)
