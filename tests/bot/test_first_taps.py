"""The ways into a first game that need no typing, or forgive it."""

import pytest

from tests.bot.club import labels


async def test_help_leads_to_a_game_by_taps_alone(club):
    page = await club.ann.slash("help")
    await club.ann.tap(page, "See the games")
    await club.ann.choose(page, "volcano")
    assert labels(page)[:3] == ["Play", "Learn", "Rules"] and page.attachments
    reply = await club.ann.tap(page, "Play")
    assert "your move in **Volcano** #1" in club.board().content
    assert f"<#{club.board().channel_id}>" in reply.content


async def test_commands_are_links(club):
    ids = {command.name: command.id for command in await club.client.tree.fetch_commands()}
    page = await club.ann.slash("help")
    assert f"</play:{ids['play']}>" in page.content and f"</admin settings:{ids['admin']}>" in page.content


async def test_a_misspelt_game_gets_a_button_that_keeps_the_other_options(club):
    reply = await club.ann.slash("play", game="blak ice", opponent=club.bob, options="locks: 4", pace="daily")
    assert labels(reply)[0] == "Black Ice" and not club.public()
    await club.ann.tap(reply, "Black Ice")
    setup = (await club.hosted()).table.setup
    assert (setup.options["locks"], setup.pace, club.pinged(club.board())) == (4, "daily", {"bob"})


@pytest.mark.parametrize("command", ["learn", "rules", "leaderboard"])
async def test_every_command_that_names_a_game_forgives_a_misspelling(club, command):
    reply = await club.ann.slash(command, game="vulcano")
    await club.ann.tap(reply, "Volcano")
    assert "Volcano" in reply.content and "no game called" not in reply.content


async def test_a_search_shows_the_runners_up_and_puts_ones_own_games_first(club):
    page = await club.ann.slash("rules", game="homeworlds", search="attack a ship")
    runner_up = labels(page)[0]
    await club.ann.tap(page, runner_up)
    assert page.content.startswith(f"## Homeworlds: {runner_up}")
    for _ in range(2):
        await club.start("zark-city", among=[club.bob, club.cat])
    hits = await club.bob.slash("rules", search="move")
    assert hits.components[0]["components"][0]["options"][0]["label"].startswith("Zark City")


async def test_a_zone_is_confirmed_by_its_local_time(club):
    assert "Thursday 02:00" in await club.ann.says("settings", time_zone="GMT+2")


async def test_namesakes_and_right_to_left_names_stay_apart(club):
    twins = [club.join(name, nick="שרה") for name in ("sara1", "sara2")]
    board = await club.start("martian-chess", among=twins)
    words = await twins[0].says("board", text=True)
    assert "\u2068שרה \\(sara1\\)\u2069" in words and "\u2068שרה \\(sara2\\)\u2069" in words
    assert "sara1" in board.attachments[0]["description"] and "sara2" in board.attachments[0]["description"]


async def test_without_attach_files_boards_come_in_words(club):
    channel = club.channel_without(attach_files=False)
    assert "boards come in words" in await club.ann.says(
        "play", channel, game="martian-chess", computer="easy"
    )
    assert not club.board().attachments and "queens" in club.board().embeds[0]["description"]
