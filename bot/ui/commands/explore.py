"""`/explore`, and a study board's buttons."""

from collections.abc import Callable
from typing import Any

import discord
from discord import app_commands

from bot.services.errors import Refusal, Stale
from bot.services.studies import OpenStudy
from bot.ui import choosing, completion, menus, paging, study_actions
from bot.ui.call import Call
from bot.ui.commands import queueing, uploads
from bot.ui.commands.watching import ANY_GAME
from bot.ui.panel_message import panel_message
from bot.ui.reply import Reply
from bot.ui.router import command, on_tap
from bot.ui.study_actions import StudyAction
from bot.ui.study_message import mover, players_of, study_message
from rules import conditional
from rules.errors import MoveError
from rules.menu import Menu
from rules.spelling import split
from rules.step import who
from rules.study import Study

STALE = "That button was from an earlier position, so it did nothing."


@completion.completer
async def _steps(call: Call, typed: str) -> completion.Pairs:
    board = await call.app.studies.latest(call.actor)
    if not board or (seat := mover(board.study.match)) is None:
        return []
    return completion.step_pairs(board.study.match, seat, typed, players_of(board).names)


@command("Try moves for every side on a private board, or study a game from a file")
@app_commands.describe(
    move="A move to try on the study board that you used last",
    game=ANY_GAME,
    file="A record from /replay, or a Homeworlds transcript",
)
@app_commands.autocomplete(move=_steps, game=completion.any_tables)
async def explore(
    call: Call, move: str | None = None, game: str | None = None, file: discord.Attachment | None = None
) -> Reply | None:
    if file:
        if move or game:
            raise Refusal("Send the file by itself. Then pick a position in it, and press **Explore**.")
        return await uploads.opened(call, file)
    if not move:
        return await choosing.in_game(call, call.app.finder.to_watch(call.actor, game), study_actions.Explore)
    board = None if game else await call.app.studies.latest(call.actor)
    if board is None:
        found = await call.app.games.get(await call.app.finder.to_watch(call.actor, game), call.actor)
        board = await call.app.studies.of_game(call.actor, found)
    seat, names = mover(board.study.match) or 0, players_of(board).names
    return await _changed(call, board, lambda study: study.then_line(move, seat, names), seat)


@on_tap
async def open_board(call: Call, tap: study_actions.Explore) -> Reply:
    if tap.page:
        page = await call.app.history.page(call.actor, tap.table_id, tap.page)
        if is_played_out := paging.is_played_out(page.contents, page.match):
            page = await call.app.history.page(call.actor, tap.table_id, page.contents.number - 1)
        board = await call.app.studies.of_game(call.actor, page.game, page.match)
        return await study_message(call, board, note=paging.BEFORE_THE_END if is_played_out else "")
    game = await call.app.games.get(tap.table_id, call.actor)
    if game.started and not game.table.open:
        return await open_board(call, study_actions.Explore(tap.table_id, page=1))
    return await study_message(call, await call.app.studies.of_game(call.actor, game))


async def _changed(
    call: Call, board: OpenStudy, change: Callable[[Study[Any]], Study[Any]], seat: int | None = None
) -> Reply:
    try:
        return await study_message(call, await call.app.studies.change(board, change), seat)
    except MoveError as error:
        return await study_message(call, board, seat, note=f"❌ {error.template}")
    except Stale:
        return await study_message(call, await call.app.studies.get(call.actor, board.id), note=STALE)


async def _tapped(call: Call, tap: StudyAction) -> tuple[OpenStudy, Reply | None]:
    """The board, and the reply to give if the button is an old one."""
    board = await call.app.studies.get(call.actor, tap.study_id)
    return board, None if board.revision == tap.revision else await study_message(call, board, note=STALE)


@on_tap
async def pick(call: Call, tap: study_actions.PickInStudy) -> Reply:
    board, stale = await _tapped(call, tap)
    if stale or tap.seat not in board.study.match.to_act:
        return stale or await study_message(call, board)
    words = split(tap.words)
    steps = Menu.of(board.study.match, tap.seat).under(words)
    if steps != [words]:
        return await study_message(call, board, tap.seat, words if steps else ())
    return await _changed(call, board, lambda study: study.then(words, tap.seat), tap.seat)


@on_tap
async def move_for(call: Call, tap: study_actions.MoveFor) -> Reply:
    return await study_message(call, await call.app.studies.get(call.actor, tap.study_id), tap.seat)


@on_tap
async def step_back(call: Call, tap: study_actions.StepBack) -> Reply:
    board, stale = await _tapped(call, tap)
    return stale or await _changed(call, board, Study.back)


@on_tap
async def start_again(call: Call, tap: study_actions.StartAgain) -> Reply:
    board, stale = await _tapped(call, tap)
    return stale or await _changed(call, board, lambda study: Study(study.start))


@on_tap
async def advise(call: Call, tap: study_actions.Advise) -> Reply:
    board, stale = await _tapped(call, tap)
    match = board.study.match
    if stale or tap.seat not in match.to_act:
        return stale or await study_message(call, board)
    step, chance = await call.app.studies.advice(call.actor, board, tap.seat)
    caption = menus.step_caption(match, tap.seat, step)
    note = f"💡 I would play: {caption} (`{match.game.spell(step)}`)."
    if not match.game.cooperative(match.state):
        note += f" I give {who(tap.seat)} a {chance:.0%} chance to win."
    return await study_message(call, board, tap.seat, note=note, hint=step)


@on_tap
async def use_first_turn(call: Call, tap: study_actions.UseFirstTurn) -> Reply:
    board, stale = await _tapped(call, tap)
    if stale or not board.game:
        return stale or await study_message(call, board)
    panel = await call.app.turns.draft(call.actor, board.game.table.id, board.study.first_turn)
    return await panel_message(call, panel, "This is the real game, with your turn from the study board.")


@on_tap
async def leave_line(call: Call, tap: study_actions.LeaveLine) -> Reply:
    board, stale = await _tapped(call, tap)
    if stale or not board.game:
        return stale or await study_message(call, board)
    game = await call.app.queues.change(
        call.actor,
        board.game.table.id,
        lambda entries, match, seat: conditional.with_line(entries, board.study, match, seat),
    )
    return await queueing.show_queue(call, game)
