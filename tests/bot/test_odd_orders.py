"""What only an unusual order of events reaches: resignations, absences and eliminations among the rest."""

import pytest

from tests.bot.acts import DAY, come_back, forget, resign, step_away
from tests.bot.club import labels
from tests.bot.tapping import pick


@pytest.fixture
def eliminate(club, monkeypatch):
    """Counts seats as out of table 1, whatever its position."""

    async def seats(*out):
        monkeypatch.setattr(type((await club.match()).game), "eliminated", lambda self, view: out)

    return seats


@pytest.mark.parametrize("who", ["ann", "cat"])
async def test_a_draw_offer_lapses_when_anyone_resigns(club, who):
    await club.start("ice-dice", 3)
    await club.ann.slash("draw")
    await club.bob.tap(club.board(), "Agree")
    await resign(getattr(club, who))
    assert "do you agree" not in club.board().content and "Agree" not in labels(club.board())


async def test_a_refusal_is_said_on_the_board(club):
    await club.start("black-ice")
    await club.bob.slash("draw")
    await club.ann.tap(club.board(), "Play on")
    assert "ann declines the draw" in club.board().content
    await club.ann.slash("seat", stand_in=club.cat)
    await club.cat.tap(club.board(), "Decline or withdraw")
    assert "stand in for ann is declined" in club.board().content


async def test_nobody_can_force_a_draw_on_a_player_who_is_away(club):
    await club.start("martian-chess")
    await step_away(club.bob)
    assert "bob is away" in await club.ann.says("draw")
    assert "bob is away" in (await club.ann.press_old(club.board(), "drawn:1")).content
    await come_back(club.bob)
    assert "once the others agree" in await club.ann.says("draw")


async def test_stepping_away_does_not_wipe_out_a_loss(club):
    await club.start("black-ice")
    await club.play_a_round()
    await step_away(club.bob)
    await club.restart()
    await come_back(club.bob)
    await resign(club.bob)
    assert "0 won of 1, rating 927" in await club.bob.says("stats")


async def test_but_a_win_with_a_computers_help_is_not_rated(club):
    await club.start("black-ice")
    await club.play_a_round()
    await step_away(club.bob)
    await resign(club.ann)
    assert (await club.bob.says("stats")).endswith("1 won of 1")


async def test_nor_is_a_game_with_a_take_back_that_an_absent_player_could_not_refuse(club):
    await club.start("martian-chess")
    await club.play_a_round()
    await step_away(club.bob)
    await club.ann.move("d3-d5")
    assert "taken back" in await club.ann.says("undo")
    await resign(club.bob)
    assert (await club.ann.says("stats")).endswith("1 won of 1")


async def test_an_eliminated_player_has_no_share_in_a_draw(club, eliminate):
    await club.start("ice-dice", 3)
    await club.play_a_round()
    await eliminate(2)
    await club.ann.slash("draw")
    await club.bob.tap(club.board(), "Agree")
    ratings = [
        int((await person.says("stats")).split(", rating ")[1].split()[0]) for person in club.people[:3]
    ]
    assert ratings[0] == ratings[1] > ratings[2] and "drawn" not in await club.cat.says("stats")


async def test_a_resignation_beside_an_eliminated_seat_leaves_one_winner(club, eliminate):
    await club.start("ice-dice", 3)
    await club.play_a_round()
    await eliminate(2)
    question = await club.bob.slash("resign")
    assert "computer" not in question.content
    await club.bob.tap(question, "Resign")
    assert "ann wins! bob resigns." in club.board().content


async def test_a_resignation_does_not_end_the_game_of_someone_who_is_away(club):
    await club.start("ice-dice", 2, settings=["easy"])
    await club.play_a_round()
    club.client.app.computers.players.wake = lambda table_id, urgent: None
    await step_away(club.bob)
    await resign(club.ann)
    assert (await club.match()).outcome is None
    await forget(club.bob)
    assert (await club.match()).outcome.winners == (1,)


async def test_resigning_against_several_computers_is_no_draw(club):
    await club.start("ice-dice", 1, settings=["easy", "hard"])
    await resign(club.ann)
    assert "Easy bot and Hard bot win!" in club.board().content


@pytest.mark.parametrize("config", [{"games_per_person": 1}])
async def test_a_game_that_one_has_resigned_from_is_out_of_the_way(club):
    await club.start("ice-dice", 3)
    await resign(club.cat)
    assert "already resigned" in await club.cat.says("resign")
    assert "you have resigned" in await club.cat.says("games")
    assert "cannot win" in await club.cat.says("seat")
    await club.start("black-ice", among=[club.cat, club.dan])
    assert "**Black Ice** #2" in await club.cat.says("draw")


async def test_the_panel_of_someone_who_is_away_gives_the_seat_back(club):
    await club.start("black-ice")
    await step_away(club.bob)
    await club.bob.tap(await club.bob.press(club.board(), "panel:1"), "Take my seat back")
    assert (await club.hosted()).table.seats[1].present


async def test_a_game_that_a_moderator_ends_is_no_draw_and_can_be_looked_at_and_played_again(club):
    await club.start("black-ice")
    await club.ann.move("roll")
    await club.manager().slash("admin end", game="1")
    await club.restart()
    final = club.board()
    assert "draw" not in final.content + await club.ann.says("board", text=True)
    assert "A moderator ended" in (await club.cat.tap(final, "History")).content
    assert len((await club.cat.tap(final, "Replay")).attachments) == 2
    await club.ann.tap(final, "Rematch")
    assert club.pinged(club.board()) == {"bob"} and club.board().channel_id == final.channel_id


async def test_a_stand_in_does_not_inherit_a_draft(club):
    await pick(club.ann, await club.ann.tap(await club.start("martian-chess"), "Move"), ("d3", "d5"))
    await club.ann.slash("seat", stand_in=club.cat)
    await club.cat.tap(club.board(), "Take the seat")
    assert "Confirm" not in labels(await club.cat.tap(club.board(), "Move"))


async def test_an_ending_is_said_once(club):
    await club.start("color-wheel", 1)
    assert labels(await club.ann.slash("draw")) == ["End it"]
    await resign(club.ann)
    assert (club.board().content.count("over"), club.board().content.count("resigns")) == (1, 1)


async def test_picking_a_game_up_pings_whoever_is_up(club):
    board = await club.start("black-ice")
    await club.wait(14 * DAY)
    await club.restart()
    await club.bob.tap(board, "Pick it up")
    assert club.pinged(club.board()) == {"ann"}


async def test_a_games_timer_starts_afresh_when_it_is_picked_up(club):
    board = await club.start("color-wheel", 1, options="timer=5")
    await club.wait(14 * DAY)
    await club.ann.tap(board, "Pick it up")
    assert f"timer runs out <t:{int(club.wall()) + 300}:R>" in club.board().content


async def test_an_agreed_take_back_and_its_history_keep_a_secret_across_a_restart(club):
    await club.start("black-ice")
    await club.ann.move("roll")
    await club.ann.move("peek 1")
    before = (await club.match()).state
    await club.ann.move("end")
    await club.ann.slash("undo")
    await club.restart()
    await club.bob.tap(club.board(), "Agree")
    assert (await club.match()).state == before
    await club.restart()
    for person, knows in ((club.ann, True), (club.bob, False), (club.cat, False)):
        pages = [await person.press_old(club.board(), f"history:1:{number}") for number in range(1, 6)]
        told = str([(page.content, page.attachments) for page in pages])
        assert "takes a move back" in told and ("holds yellow" in told or "1: yellow" in told) == knows
    panel = await club.bob.press(club.board(), "panel:1")
    assert "takes a move back" in panel.content and "holds" not in panel.content
