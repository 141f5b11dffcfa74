import discord
import pytest

from tests.bot.club import Player, controls, labels, shown
from tests.bot.tapping import pick


def button(message, label):
    return next(control["custom_id"] for control in controls(message) if control.get("label") == label)


async def test_a_hand_over_is_a_new_message_that_pings_and_the_old_board_loses_its_buttons(club):
    first = await club.start("martian-chess")
    await club.ann.move("d3-d5")
    second = club.board()
    assert second.id != first.id and club.pinged(second) == {"bob"}
    assert "ann moves a drone d3 → d5" in second.content and labels(first) == []


async def test_a_step_within_a_turn_edits_the_board(club):
    board = await club.start("ice-dice")
    assert await club.ann.tap(board, "Roll") is None
    assert club.board() is board and "ann rolls" in board.content


@pytest.mark.parametrize(
    ("who", "text", "said"),
    [
        ("ann", "d3-d6", "A drone moves one or two squares along a row or column. You could play `d3-d4`"),
        ("ann", "castle", "does not read as a Martian Chess move. You could play"),
        ("bob", "a6-a5", "not your turn: the game is waiting for ann"),
        ("cat", "d3-d5", "You are not playing a game"),
    ],
)
async def test_a_bad_move_gets_a_private_reason_and_changes_nothing(club, who, text, said):
    board = await club.start("martian-chess")
    assert said in (await getattr(club, who).move(text)).content
    assert (await club.match()).position == 0 and club.board() is board


async def test_the_panel_previews_goes_back_and_confirms(club):
    panel = await club.ann.tap(await club.start("martian-chess"), "Move")
    await pick(club.ann, panel, ("d3", "d5"))
    assert "Preview" in panel.content and "drones b1 c2 and" in panel.attachments[0]["description"]
    assert (await club.match()).position == 0
    await club.ann.tap(panel, "Back")
    assert labels(panel)[:3] == ["To d4", "To d5", "Back"]
    await club.ann.tap(panel, "To d4")
    await club.ann.tap(panel, "Confirm")
    assert (await club.match()).log[-1].step == ("d3", "d4") and labels(panel) == []


async def test_the_panel_says_so_before_a_final_step_and_does_not_run_it(club):
    panel = await club.ann.tap(await club.start("black-ice"), "Roll")
    await pick(club.ann, panel, ("peek", "lock1"))
    assert "cannot be taken back" in panel.content and "holds" not in shown(panel)
    assert "has to come last" in (await club.ann.move("peek 1; junk")).content
    assert (await club.match()).position == 1


async def test_a_second_tap_before_the_board_refreshes_is_not_the_next_decision(club):
    board = await club.start("ice-dice")
    roll = button(board, "Roll")
    await club.ann.press(board, roll)
    assert "earlier position, so nothing was played" in (await club.ann.press_old(board, roll)).content
    assert (await club.match()).position == 1


async def test_a_second_tap_in_the_panel_is_not_a_second_step(club):
    panel = await club.ann.tap(await club.start("black-ice"), "Roll")
    await club.ann.tap(panel, "Swap")
    await club.ann.tap(panel, "Lock 1")
    swap = controls(panel)[0]["custom_id"]
    await club.ann.press(panel, swap)
    await club.ann.press_old(panel, swap)
    assert "earlier position" in panel.content and panel.content.count("swaps") == 1


async def test_in_simultaneous_play_the_others_tap_does_not_make_a_button_old(club):
    board = await club.start("petal-battle")
    first = "step:1:0:sequence 123"
    assert club.pinged(board) == {"ann", "bob"}
    await club.ann.press_old(board, first)
    await club.bob.press_old(board, first)
    assert (await club.match()).position == 2


async def test_a_board_a_panel_and_its_draft_all_work_a_day_and_a_restart_later(club):
    board = await club.start("martian-chess")
    panel = await club.ann.tap(board, "Move")
    await pick(club.ann, panel, ("d3", "d5"))
    await club.env.advance_time(1800)
    await club.restart(down_for=86400)
    assert "d3 → d5" in (await club.ann.tap(board, "Move")).content
    await club.ann.tap(panel, "Confirm")
    assert (await club.match()).to_act == (1,)


@pytest.mark.parametrize(
    ("who", "custom_id", "said"),
    [
        ("cat", "step:1:0:d3 d5", "no seat"),
        ("bob", "step:1:0:d3 d5", "not your turn"),
        ("ann", "step:1:0:d3 d8", "A drone moves"),
        ("ann", "step:1:99:d3 d5", "earlier position"),
        ("ann", "step:7:0:d3 d5", "no game #7"),
        ("ann", f"panel:{10**30}", "no game"),
        ("ann", "step:x:0:d3 d5", "do not know that button"),
        ("ann", "nonsense", "do not know that button"),
    ],
)
async def test_a_buttons_id_is_not_trusted(club, who, custom_id, said):
    board = await club.start("martian-chess")
    assert said in (await getattr(club, who).press_old(board, custom_id)).content
    assert (await club.match()).position == 0


async def test_a_command_reaches_the_game_meant_or_asks(club):
    await club.start("martian-chess")
    await club.start("martian-chess", among=[club.bob, club.ann])
    await club.ann.move("d3-d5")
    assert [(await club.match(each)).position for each in (1, 2)] == [1, 0]
    assert "Which game" in (await club.bob.move("d3-d4")).content
    await club.bob.slash("move", club.channel.threads[1], move="d3-d4")
    await club.bob.move("d5-c5", game="#1")
    assert [(await club.match(each)).position for each in (1, 2)] == [2, 1]
    question = await club.ann.slash("resign")
    await club.ann.choose(question, "2")
    assert "Resign from **Martian Chess** #2" in question.content


async def test_a_move_typed_for_one_of_two_games_is_played_once_the_game_is_picked(club):
    for _ in range(2):
        await club.start("martian-chess")
    question, late = await club.ann.move("d3-d5"), await club.ann.move("b1-c2")
    odd, long = await club.ann.move("a:b#c%"), await club.ann.move("d3-d5" + " " * 90 + ";")
    await club.restart()
    await club.ann.choose(question, "2 0")
    await club.bob.move("d5-c5", game="2")
    await club.ann.choose(late, "2 0")
    assert "nothing was played" in late.content
    assert "`a b c` does not read" in (await club.ann.choose(odd, "1 0")).content
    await club.ann.choose(long, "1")
    assert "D3" in [label.upper()[-2:] for label in labels(long)]
    assert [(await club.match(each)).position for each in (1, 2)] == [0, 2]


async def test_a_game_cannot_be_seen_from_another_server(club):
    await club.start("martian-chess")
    club.guild = club.env.create_guild()
    stranger, elsewhere = Player(club, "zed"), club.guild.create_text_channel("other")
    await club.env.settle()
    assert "no game #1 here" in await stranger.says("board", elsewhere, game="1")


async def test_autocomplete_gives_steps_with_labels_and_takes_its_own_label_back(club):
    await club.start("martian-chess")
    offered = await club.ann.suggestions("move", "move", "d3 d5")
    assert offered == [{"name": "d3-d5 · Drone d3 to d5", "value": "d3-d5"}]
    assert await club.bob.suggestions("move", "move", "") == []
    assert "Played" in (await club.ann.move(offered[0]["name"])).content


async def test_anyone_may_watch_also_in_words(club):
    board = await club.start("martian-chess")
    assert "You are watching" in (await club.cat.tap(board, "Move")).content
    reply = await club.cat.slash("board", text=True)
    assert "queens c1 d1 d2" in reply.content and not reply.attachments and club.board() is board


async def test_games_lists_where_one_is_up_first(club):
    await club.start("ice-dice")
    await club.start("martian-chess", among=[club.bob, club.ann])
    rows = (await club.ann.says("games")).splitlines()
    assert "Ice Dice #1" in rows[1] and "your move" in rows[1] and "waiting for bob" in rows[2]


@pytest.mark.parametrize(
    "nick",
    [
        "@everyone",
        "<@&123456789012345678>",
        "`x` **b** ||s||",
        "https://x.example/a",
        "\u202eevil",
        "{player2}",
    ],
)
async def test_a_nickname_stays_text(club, nick):
    await club.start("martian-chess", among=[odd := Player(club, "odd", nick=nick), club.bob])
    await odd.move("d3-d5")
    board = club.board()
    assert (
        club.pinged(board) == {"bob"}
        and not board.allowed_mentions.everyone
        and not board.allowed_mentions.roles
    )
    told = board.content.splitlines()[1]
    assert not any(mark in told for mark in ("@everyone", "<@&", "`x`", "**b", "||", "://", "\u202e", "bob"))
    assert (
        told.replace("\\", "").replace("\u200b", "") == f"> {nick.lstrip(chr(0x202E))} moves a drone d3 → d5."
    )


async def test_no_direct_message_is_ever_sent(club):
    await club.start("black-ice", settings=["pace=live"])
    await club.ann.move("roll")
    await club.wait(250)
    assert "⏰" in club.board().content
    assert not [request for request in club.env.http_requests if "users/@me/channels" in request.path]


async def test_a_turn_that_overpopulates_ones_own_home_has_to_be_confirmed(club):
    await club.start("homeworlds")
    await club.ann.move("homeworld g1 g2 g3")
    await club.bob.move("homeworld b3 y1 g3")
    position = (await club.match()).position
    reply = await club.ann.move("build g1 home; end")
    assert "⚠️" in reply.content and (await club.match()).position == position
    await club.ann.tap(reply, "Confirm")
    assert (await club.match()).to_act == (1,)


async def test_a_game_cannot_be_watched_by_someone_who_cannot_see_its_channel(club):
    hidden = {club.cat.actor: discord.PermissionOverwrite(view_channel=False)}
    await club.start("martian-chess", where=club.guild.create_text_channel("club", overwrites=hidden))
    assert "no game #1 here" in await club.cat.says("board", game="1")
    assert "You are watching" in await club.dan.says("board", game="1")


async def test_the_warning_comes_before_the_step_that_causes_it_is_played(club):
    await club.start("homeworlds")
    await club.ann.move("homeworld g1 b2 g3")
    await club.bob.move("homeworld b3 y1 g3")
    for text in ("build g1 home", "trade g1 y1 home", "build g1 home"):
        await club.ann.move(text)
        await club.bob.move("pass")
    position = (await club.match()).position
    assert "⚠️" in (await club.ann.move("build g1 home")).content
    reply = await club.ann.move("end")
    assert {"Back", "End turn"} <= set(labels(reply)) and (await club.match()).position == position
    await club.ann.tap(reply, "End turn")
    assert [entry.step[0] for entry in (await club.match()).log[-2:]] == ["build", "end"]
