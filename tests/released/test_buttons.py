"""Each of the release's 43 button actions, with the id and the value that the release posted.

A button stays in Discord for ever, so the ids here are literal, and none is read from today's messages.
"""

import json

import pytest
import simcord

from tests.bot.club import controls, labels, shown

CHESS = "martian-chess"


async def press(person, message, custom_id, *values):
    """Send what Discord sends for an old button, or for an old select if there is a value."""
    data = {"custom_id": custom_id, "component_type": 2}
    if values:
        data |= {"component_type": 3, "values": list(values)}
    with person.club.env.time_context():
        result = await simcord.actors._component_interaction(person.actor, message, data)
    return person._reply(result) or message


async def played(club, table_id=1):
    return [" ".join(entry.step) for entry in (await club.match(table_id)).log if entry.step]


def attached(club, message):
    return {each["filename"]: club.env.backend.cdn.get(each["url"]) for each in message.attachments}


async def two_games(club):
    """With two games open, a command asks which one is meant, and posts its action as a select."""
    await club.start(CHESS)
    await club.start(CHESS)


@pytest.fixture
async def lobby(club):
    await club.ann.slash("play", game=CHESS)
    return club.board()


@pytest.fixture
async def finished(club):
    """The last board of a game that bob resigned."""
    await club.start(CHESS)
    await club.ann.move("d3-d5")
    await club.bob.move("b6-c5")
    await club.bob.tap(await club.bob.slash("resign"), "Resign")
    return club.board()


async def test_join_leave_and_start(club, lobby):
    await press(club.bob, lobby, "join:1")
    assert "ann and bob" in club.board().content
    await press(club.bob, lobby, "leave:1")
    assert "bob" not in club.board().content
    await press(club.cat, lobby, "join:1")
    await press(club.ann, lobby, "start:1")
    assert (await club.match()).players == 2 and "your move" in club.board().content


async def test_joined(club, lobby):
    await press(club.bob, await club.bob.slash("board", game="1"), "joined:1")
    assert "ann and bob" in club.board().content


async def test_computer(club, lobby):
    await press(club.ann, lobby, "computer:1#1", "hard")
    assert "hard" in club.board().content.lower()
    await press(club.ann, lobby, "computer:1#1", "none")
    assert "hard" not in club.board().content.lower()


async def test_option(club):
    await club.ann.slash("play", game="black-ice")
    lobby = club.board()
    await press(club.ann, lobby, "option:1#2", "locks=4")
    await club.bob.tap(lobby, "Join")
    await club.ann.tap(lobby, "Start")
    assert (await club.match()).options["locks"] == 4


async def test_manner(club, lobby):
    for setting in ("pace=daily", "hints=on", "order=reversed"):
        await press(club.ann, lobby, "manner:1#2", setting)
    await club.bob.tap(lobby, "Join")
    await club.ann.tap(lobby, "Start")
    assert club.pinged(club.board()) == {"bob"} and "is due" in club.board().content
    assert "Play it" in labels(await club.bob.slash("hint"))


async def test_panel_pick_back_and_confirm(club):
    panel = await press(club.ann, await club.start(CHESS), "panel:1")
    assert panel.flags & 64 and panel.attachments
    await press(club.ann, panel, "pick:1:0:1580606521:d3")
    await press(club.ann, panel, "pick:1:0:1580606521:d3 d5")
    assert "d3 → d5" in panel.content and "Confirm" in labels(panel)
    await press(club.ann, panel, "back:1:0:2332413725")
    assert "Confirm" not in labels(panel)
    await club.ann.press_old(panel, "pick:1:0:1580606521:b1 a1")
    assert await played(club) == []
    await press(club.ann, panel, "confirm:1:0:2568610895")
    assert await played(club) == ["b1 a1"]


async def test_step(club):
    await press(club.ann, await club.start("powerhouse"), "step:1:0:draw small")
    assert (await played(club))[:1] == ["draw small"]


async def test_typed(club):
    await two_games(club)
    await press(club.ann, await club.ann.move("d3 → d5"), "typed:d3 %E2%86%92 d5#0", "2 0")
    assert (await played(club, 1), await played(club, 2)) == ([], ["d3 d5"])


async def test_hint_and_hinted(club):
    board = await club.start(CHESS, settings=["hints=on"])
    hint = await press(club.ann, await club.ann.tap(board, "Move"), "hint:1")
    assert "Play it" in labels(hint)
    await press(club.ann, hint, "hinted:1:0:b2 a3")
    assert await played(club) == ["b2 a3"]


async def test_text(club):
    await two_games(club)
    await club.ann.move("d3-d5", game="2")
    reply = await press(club.ann, await club.ann.slash("board", text=True), "text#0", "2")
    assert "d5" in shown(reply) and not reply.attachments


async def test_board(club):
    await club.start(CHESS)
    before = club.board().id
    reply = await press(club.ann, await club.ann.slash("games"), "board#0", "1")
    assert reply.attachments and club.board().id > before


async def test_history(club, finished):
    page = await press(club.ann, finished, "history:1")
    assert page.attachments and "page " in page.content
    await press(club.ann, page, "history:1:1:First")
    assert "page 1 of" in page.content
    await press(club.ann, page, "history:1:2:Later")
    assert "page 2 of" in page.content and "d3 → d5" in page.content


async def test_replay(club, finished):
    files = attached(club, await press(club.cat, finished, "replay:1"))
    assert files["martian-chess-1.gif"].startswith(b"GIF89a")
    assert json.loads(files["martian-chess-1.json"])["game"] == CHESS


async def test_rematch(club, finished):
    await press(club.ann, finished, "rematch:1")
    await press(club.bob, finished, "rematch:1")
    await club.ann.tap(club.board(2), "Start")
    match = await club.match(2)
    assert match.game.info.slug == CHESS and not match.outcome


async def test_undo_and_answer(club):
    await two_games(club)
    await club.ann.move("d3-d5", game="2")
    await press(club.ann, await club.ann.slash("undo"), "undo#0", "2")
    assert (await club.match(2)).to_act == (1,)
    await press(club.bob, club.board(2), "answer:2:undo-1-0:yes")
    assert (await club.match(2)).state == (await club.match(1)).state


async def test_draw_and_answer(club):
    await two_games(club)
    for table_id in "12":
        await press(club.ann, await club.ann.slash("draw"), "draw#0", table_id)
    await press(club.bob, club.board(1), "answer:1:draw-0-0:no")
    assert "Agree" not in labels(club.board(1)) and not (await club.match(1)).outcome
    await press(club.bob, club.board(2), "answer:2:draw-0-0:yes")
    assert (await club.match(2)).outcome.winners == ()


async def test_drawn(club):
    await club.ann.slash("play", game=CHESS, computer="easy")
    await press(club.ann, await club.ann.slash("draw"), "drawn:1")
    assert (await club.match()).outcome.winners == ()


async def test_resign_and_resigned(club):
    await two_games(club)
    await club.play_a_round(2)
    question = await press(club.ann, await club.ann.slash("resign"), "resign#0", "2")
    assert "Resign" in labels(question) and not (await club.match(2)).outcome
    await press(club.ann, question, "resigned:2")
    assert (await club.match(2)).outcome.winners == (1,)


async def test_seat_away_and_return(club):
    await two_games(club)
    choices = await press(club.ann, await club.ann.slash("seat"), "seat#0", "2")
    assert "Let a computer keep it" in labels(choices)
    await press(club.ann, choices, "away:2")
    await club.wait(5)
    assert await played(club, 2), "a computer moves for ann"
    await press(club.ann, await club.ann.slash("seat", game="2"), "return:2")
    await club.bob.move((await club.match(2)).legal(1)[0], game="2")
    await club.wait(5)
    assert (await club.match(2)).to_act == (0,) and club.pinged(club.board(2)) == {"ann"}


async def test_offer_and_standin(club):
    await two_games(club)
    for table_id in "12":
        which = await club.ann.slash("seat", stand_in=club.cat)
        await press(club.ann, which, f"offer:{club.cat.id}#0", table_id)
        assert club.cat.mention in club.board(table_id).content
    await press(club.cat, club.board(1), "standin:1:no")
    assert club.cat.mention not in club.board(1).content
    await press(club.cat, club.board(2), "standin:2:yes")
    await club.cat.move("d3-d5")
    assert (await played(club, 1), await played(club, 2)) == ([], ["d3 d5"])


async def test_export_forget_and_forgotten(club):
    await club.ann.slash("settings", time_zone="Asia/Tokyo")
    privacy = await club.ann.slash("privacy")
    assert b"Asia/Tokyo" in attached(club, await press(club.ann, privacy, "export"))["parlor-export.json"]
    question = await press(club.ann, privacy, "forget")
    assert "Delete everything about me" in labels(question) and "Tokyo" in await club.ann.says("settings")
    await press(club.ann, question, "forgotten")
    assert "Tokyo" not in await club.ann.says("settings")


async def test_catalog_and_help(club):
    page = await press(club.ann, await club.ann.slash("help"), "catalog:0")
    assert "Martian Chess" in shown(page) and "Color Wheel" in shown(page)
    await press(club.ann, page, "catalog#1", "1")
    assert "Martian Chess" not in shown(page) and "Color Wheel" in shown(page)
    await press(club.ann, page, "help")
    assert "/play" in page.content and "Color Wheel" not in page.content


async def test_rules_and_topic(club, lobby):
    assert "Designed by" in (await press(club.bob, lobby, "rules:martian-chess:")).content
    page = await press(club.ann, await club.ann.slash("help", players=2), "rules#0", CHESS)
    assert page.content.startswith("## Martian Chess\n")
    await press(club.ann, page, "topic:martian-chess#0", "Field promotions")
    assert page.content.startswith("## Martian Chess: Field promotions")


async def test_found(club):
    hits = await club.ann.slash("rules", search="catastrophe")
    page = await press(club.ann, hits, "found#0", "homeworlds/Catastrophes")
    assert page.content.startswith("## Homeworlds: Catastrophes")


async def test_learn_lesson_and_showme(club, lobby):
    page = await press(club.bob, lobby, "learn:martian-chess")
    assert "Your zone" in page.content and "✅" not in page.content
    await press(club.bob, page, "lesson:martian-chess:1::b3")
    await press(club.bob, page, "lesson:martian-chess:1::b3 a4")
    assert "✅" in page.content and "b3 → a4" in page.content
    await press(club.bob, page, "learn:martian-chess:2")
    assert "Drones and queens" in page.content and "✅" not in page.content
    await press(club.bob, page, "showme:martian-chess:2")
    assert "✅" in page.content and "b1 →" in page.content


async def test_versus(club):
    page = await club.ann.slash("learn", game=CHESS)
    while "Show me" in labels(page):
        await club.ann.tap(page, "Show me")
        if "Next lesson" in labels(page):
            await club.ann.tap(page, "Next lesson")
    await press(club.ann, page, "versus:martian-chess")
    assert (await club.match()).game.info.slug == CHESS and controls(club.board())
