"""The private message of a study board."""

from functools import partial
from typing import Any

from bot.services.studies import OpenStudy
from bot.ui import actions, menus, study_actions, wording
from bot.ui.call import Call
from bot.ui.reply import MOST_ROWS, ROW, Button, Reply, Row, lines
from bot.ui.wording import Players
from rules import conditional
from rules.log import events_for
from rules.match import Match
from rules.step import Step, who, with_names

MOST_STORY = 500
BANNER = "Study board: not the real game"


def players_of(board: OpenStudy) -> Players:
    if board.game:
        table = board.game.table
        return Players(table.names, Players.at(table).usernames)
    return Players(board.origin.names) if board.origin.names else Players.made_up(board.study.match.players)


def mover(match: Match[Any], wanted: int | None = None) -> int | None:
    """The seat to move for: the wanted one if it is up, and else the first that is."""
    return wanted if wanted in match.to_act else next(iter(match.to_act), None)


async def study_message(
    call: Call, board: OpenStudy, seat: int | None = None, words: Step = (), note: str = "", hint: Step = ()
) -> Reply:
    match, players = board.study.match, players_of(board)
    own_seat = board.game.table.seat_of(call.actor.id) if board.game else None
    seat = mover(match, own_seat if seat is None else seat)
    back = study_actions.StepBack(board.id, board.revision) if board.study.played else None
    story = wording.quoted(events_for(board.study.played[-8:], seat), players.written, MOST_STORY)
    controls, offered = _controls(board, seat, own_seat, players), list[str]()
    if seat is None:
        question = match.status
        rows: list[Row] = [[*([Button("Back", back)] if back else []), *controls][:ROW]]
    else:
        pick = partial(study_actions.PickInStudy, board.id, board.revision, seat)
        picker = menus.Picker(match, seat, words, pick, players)
        question = f"You move for **{who(seat)}**. {picker.asking}"
        rows, words, offered = picker.rows(controls[:3], back), picker.words, picker.offered
        rows = [*rows, controls[3:]][:MOST_ROWS]
    content = lines(_heading(board), story, with_names(lines(note, question), players.written))
    viewer = own_seat if seat is None else seat
    return await call.pictured(
        content, rows, match, viewer, players, hint or words, () if hint else offered, banner=BANNER
    )


def _heading(board: OpenStudy) -> str:
    source = board.game.table.title if board.game else board.study.match.game.info.title
    imagined = " What you cannot see in the real game is made up here." if board.origin.imagined else ""
    return lines(
        f"🔬 **Study board** for {source}",
        f"-# Nothing here is played. Tap, or type a move with `/explore`.{imagined}",
    )


def _may_leave_a_line(board: OpenStudy, seat: int) -> bool:
    game, study = board.game, board.study
    if not game or game.table.setup.pace == "live" or not conditional.is_offered(game.match, seat):
        return False
    return study.starts_at(game.match, seat) and any(conditional.answers_in(study, seat))


def _controls(board: OpenStudy, seat: int | None, own_seat: int | None, players: Players) -> list[Button]:
    """The most useful first, since a long menu leaves no room for all."""
    game, study, at = board.game, board.study, (board.id, board.revision)
    buttons = [Button("Start again", study_actions.StartAgain(*at), disabled=not study.played)]
    if seat is not None and len(up := study.match.to_act) > 1:
        following = up[(up.index(seat) + 1) % len(up)]
        buttons.append(Button(f"Move for {players.labels[following]}", study_actions.MoveFor(*at, following)))
    if seat is not None and board.may_be_advised:
        buttons.append(Button("Hint", study_actions.Advise(*at, seat)))
    if game and game.table.open and own_seat is not None:
        is_own_turn = bool(study.played) and study.played[0].seat == own_seat and not game.real_time
        if is_own_turn and own_seat in game.match.to_act and study.starts_at(game.match, own_seat):
            buttons.append(Button("Draft my turn in the game", study_actions.UseFirstTurn(*at)))
        if _may_leave_a_line(board, own_seat):
            buttons.append(Button("Queue my answers", study_actions.LeaveLine(*at)))
        buttons.append(Button("Back to the game", actions.OpenPanel(game.table.id)))
    if board.origin.puzzle_id:
        buttons.append(
            Button("Back to the puzzle", study_actions.ShowPuzzle(board.origin.puzzle_id, board.origin.day))
        )
    return buttons
