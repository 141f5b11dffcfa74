"""`/settings`, `/admin` and `/privacy`."""

import json

import pytest

from tests.bot.club import labels
from tests.bot.tapping import pick

DAY = 86400


@pytest.mark.parametrize(
    ("options", "at_turn", "at_reminder"),
    [
        ({}, {"ann"}, {"ann"}),
        ({"pings": "reminders"}, set(), {"ann"}),
        ({"pings": "none"}, set(), set()),
        ({"quiet_hours": "22-8"}, set(), set()),
    ],
)
async def test_pings(club, options, at_turn, at_reminder):
    await club.ann.slash("settings", **options)
    await club.restart()
    assert club.pinged(await club.start("black-ice", settings=["pace=live"])) == at_turn
    await club.wait(240)
    assert "⏰" in club.board().content and club.pinged(club.board()) == at_reminder


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"quiet_hours": "10pm to 7:00am"}, "22:00 to 7:00"),
        ({"quiet_hours": "late"}, "such as `22-8`"),
        ({"quiet_hours": "8-8"}, "from 1 to 16 hours"),
        ({"time_zone": "new york"}, "America/New_York"),
        ({"time_zone": "../../etc"}, "do not know that time zone"),
    ],
)
async def test_quiet_hours_and_zones_as_people_type_them(club, options, said):
    assert said in await club.ann.says("settings", **options)


async def test_text_boards(club):
    await club.bob.slash("settings", text_boards=True)
    board = await club.start("black-ice")
    assert "Lock 1: hidden" in board.embeds[0]["description"]
    assert (await club.bob.press(board, "panel:1")).embeds and not (
        await club.ann.press(board, "panel:1")
    ).embeds


async def test_moves_without_confirming(club):
    await club.ann.slash("settings", confirm_moves=False)
    await pick(club.ann, await club.ann.tap(await club.start("martian-chess"), "Move"), ("d3", "d5"))
    assert (await club.match()).to_act == (1,)


async def test_admin_sets_channels_threads_and_limits(club):
    boss, other = club.manager(), club.guild.create_text_channel("other")
    await boss.slash("admin channels", other, change="allow")
    await boss.slash("admin settings", threads=False, games=1)
    await club.restart()
    assert f"played in <#{other.id}>" in await club.ann.says("play", game="black-ice")
    assert (await club.start("black-ice", where=other)).channel_id == other.id
    assert "1 game, which is the limit" in await club.ann.says("play", other, game="black-ice")
    assert "**any**" in await boss.says("admin channels", change="allow all")


async def test_admin_moves_and_ends_a_game_which_then_counts_for_nobody(club):
    boss, other = club.manager(), club.guild.create_text_channel("other")
    await club.start("black-ice")
    await boss.slash("admin move", other, game="1")
    assert club.board().channel_id == other.id and "Roll" in labels(club.board())
    await club.restart()
    await boss.slash("admin end", game="#1")
    assert "A moderator ended the game" in club.board().content
    assert "not finished a game" in await club.ann.says("stats")


async def test_admin_works_for_someone_whom_the_server_grants_it_to(club):
    await club.start("black-ice")
    command = next(each for each in await club.client.tree.fetch_commands() if each.name == "admin")
    club.guild.set_command_permissions(command, {club.bob.actor: True})
    assert "is ended" in await club.bob.says("admin end", game="1")


async def test_an_export_has_ones_own_games_and_nothing_about_anyone_else(club):
    await club.start("black-ice")
    await club.play_a_round()
    await club.bob.tap(await club.bob.slash("resign"), "Resign")
    await club.start("black-ice")
    await club.ann.move("roll")
    page = await club.ann.slash("privacy")
    assert "2 games" in page.content
    text = (await club.handle(await club.ann.tap(page, "Export it")).attachments[0].read()).decode()
    data = json.loads(text)
    assert [game["status"] for game in data["games"]] == ["finished", "playing"] and data["ratings"][0][
        "games"
    ] == 1
    assert "bob" not in text and str(club.bob.id) not in text


async def test_deletion_leaves_other_peoples_games_whole_under_an_anonymous_seat(club):
    await club.start("black-ice")
    await club.play_a_round()
    await club.ann.move("roll")
    await club.bob.tap(await club.bob.slash("resign"), "Resign")
    await club.start("black-ice")
    await club.ann.slash("settings", pings="none")
    await club.cat.slash("play", game="ice-dice", opponent=club.ann)
    await club.ann.slash("play", game="ice-dice")
    page = await club.ann.slash("privacy")
    await club.ann.tap(page, "Delete it…")
    await club.ann.tap(page, "Delete everything about me")
    await club.restart()
    assert str(club.ann.id) not in club.dump() and '"ann"' not in club.dump() and "'ann'" not in club.dump()
    assert "Anonymous rolls" in (await club.bob.press_old(club.board(1), "history:1:2")).content
    assert "0 won of 1, rating 927" in await club.bob.says("stats")
    assert "Played" in (await club.bob.move("roll")).content


async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(club):
    await club.start("black-ice")
    await club.bob.tap(await club.bob.slash("resign"), "Resign")
    await club.client.on_guild_remove(club.guild)
    await club.wait(29 * DAY)
    assert str(club.ann.id) in club.dump()
    await club.wait(DAY)
    assert str(club.ann.id) not in club.dump() and str(club.guild.id) not in club.dump()


async def test_a_server_that_has_the_bot_again_keeps_its_data(club):
    await club.start("black-ice")
    await club.client.on_guild_remove(club.guild)
    await club.restart()
    await club.wait(31 * DAY)
    assert str(club.ann.id) in club.dump()
