"""`/puzzle`, and a puzzle's buttons."""

from typing import Any

from discord import app_commands

import rules
from bot.model.study import Origin
from bot.services.errors import Refusal, Stale
from bot.services.puzzles import PRACTICE, OpenPuzzle
from bot.ui import actions, completion, places, study_actions
from bot.ui.call import Call
from bot.ui.commands import play
from bot.ui.puzzle_message import players_in, puzzle_message, standing_message
from bot.ui.reply import Button, Reply
from bot.ui.router import command, on_tap
from bot.ui.study_message import study_message
from rules import puzzles
from rules.errors import MoveError
from rules.kit.prose import listing
from rules.line import Line
from rules.menu import Menu
from rules.puzzles import Difficulty
from rules.registry import find
from rules.spelling import split
from rules.study import Study

STALE = "That button was from earlier, so it did nothing."


def _titles() -> dict[str, str]:
    """By slug, the games that have puzzles or a daily deal."""
    games = map(find, rules.catalog())
    return {g.info.slug: g.info.title for g in games if g.has_daily_deal or g.info.slug in puzzles.games()}


@completion.completer
async def _games(call: Call, typed: str) -> completion.Pairs:
    return completion.matching(((title, slug) for slug, title in _titles().items()), typed)


@completion.completer
async def _steps(call: Call, typed: str) -> completion.Pairs:
    found = (await call.app.puzzles.latest(call.actor)).puzzle
    return completion.step_pairs(found.match, found.seat, typed, players_in(found).names)


@command("Solve the day's puzzle, or ask for one by game and difficulty")
@app_commands.describe(
    game="For a puzzle from this game",
    difficulty="For a puzzle this hard",
    answer="Your whole turn, typed, for the puzzle that you looked at last",
)
@app_commands.autocomplete(game=_games, answer=_steps)
async def puzzle(
    call: Call,
    game: app_commands.Range[str, 1, 100] | None = None,
    difficulty: Difficulty | None = None,
    answer: str | None = None,
) -> Reply | None:
    if answer:
        if game or difficulty:
            raise Refusal("Give either an `answer`, or the `game` and `difficulty` of a new puzzle.")
        return await _typed(call, await call.app.puzzles.latest(call.actor), answer)
    if game and find(game).has_daily_deal:
        return await daily_deal(call, study_actions.DailyDeal())
    if game and find(game).info.slug not in _titles():
        raise Refusal(f"{find(game).info.title} has no puzzles. Try {listing(_titles().values(), 'or')}.")
    if game or difficulty:
        return await puzzle_message(call, await call.app.puzzles.another(call.actor, game, difficulty))
    return await daily(call, study_actions.DailyPuzzle(call.app.puzzles.today))


async def _typed(call: Call, found: OpenPuzzle, answer: str) -> Reply:
    if found.attempt.status != "open":
        return await puzzle_message(call, found, note="You have finished this puzzle already.")
    try:
        line = found.puzzle.line().then_line(answer, players_in(found.puzzle).names)
    except MoveError as error:
        return await puzzle_message(call, found, note=f"❌ {error.template}")
    return await _answered(call, found, line)


async def _answered(call: Call, found: OpenPuzzle, line: Line[Any]) -> Reply:
    try:
        return await puzzle_message(call, await call.app.puzzles.answer(call.actor, found, line))
    except Stale:
        now = await call.app.puzzles.get(call.actor, found.puzzle.id, found.day)
        return await puzzle_message(call, now, note=STALE)


@on_tap
async def daily(call: Call, tap: study_actions.DailyPuzzle) -> Reply:
    return await puzzle_message(call, await call.app.puzzles.daily(call.actor, tap.day))


@on_tap
async def another(call: Call, tap: study_actions.AnotherPuzzle) -> Reply:
    return await puzzle_message(call, await call.app.puzzles.another(call.actor, tap.slug, None))


@on_tap
async def show(call: Call, tap: study_actions.ShowPuzzle) -> Reply:
    return await puzzle_message(call, await call.app.puzzles.show(call.actor, tap.puzzle_id, tap.day))


@on_tap
async def pick(call: Call, tap: study_actions.PickInPuzzle) -> Reply:
    found, words = await call.app.puzzles.get(call.actor, tap.puzzle_id, tap.day), split(tap.words)
    line = found.line
    steps = Menu.of(line.preview, line.seat).under(words)
    if found.attempt.revision != tap.revision or not steps:
        return await puzzle_message(call, found, note=STALE)
    return await (
        _answered(call, found, line.then(words)) if steps == [words] else puzzle_message(call, found, words)
    )


@on_tap
async def back(call: Call, tap: study_actions.BackInPuzzle) -> Reply:
    found = await call.app.puzzles.get(call.actor, tap.puzzle_id, tap.day)
    if found.attempt.revision != tap.revision:
        return await puzzle_message(call, found, note=STALE)
    line = found.puzzle.line()
    for step in found.line.steps[:-1]:
        line = line.then(step)
    return await _answered(call, found, line)


@on_tap
async def ask_solution(call: Call, tap: study_actions.AskSolution) -> Reply:
    if tap.day == PRACTICE:
        return await give_up(call, study_actions.GiveUp(tap.puzzle_id, tap.day))
    buttons = [
        Button("Keep trying", study_actions.ShowPuzzle(tap.puzzle_id, tap.day), "primary"),
        Button("Show an answer", study_actions.GiveUp(tap.puzzle_id, tap.day), "danger"),
    ]
    return Reply("Once you have seen an answer, this puzzle cannot count towards your streak.", [buttons])


@on_tap
async def give_up(call: Call, tap: study_actions.GiveUp) -> Reply:
    found = await call.app.puzzles.get(call.actor, tap.puzzle_id, tap.day)
    try:
        return await puzzle_message(call, await call.app.puzzles.give_up(call.actor, found))
    except Stale:
        return await show(call, study_actions.ShowPuzzle(tap.puzzle_id, tap.day))


@on_tap
async def explore(call: Call, tap: study_actions.ExplorePuzzle) -> Reply:
    found = await call.app.puzzles.get(call.actor, tap.puzzle_id, tap.day)
    study, origin = Study.begin(found.puzzle.match, None), Origin(puzzle_id=tap.puzzle_id, day=tap.day)
    return await study_message(call, await call.app.studies.create(call.actor, study, origin))


@on_tap
async def solvers(call: Call, tap: study_actions.Solvers) -> Reply:
    return standing_message(await call.app.puzzles.standing(call.actor, tap.day), tap.day)


@on_tap
async def daily_deal(call: Call, tap: study_actions.DailyDeal) -> Reply | None:
    if table_id := await call.app.puzzles.deal_of(call.actor):
        button = Button("Show it", actions.ShowBoard(table_id), "primary")
        return Reply(f"Everyone has one go at the day's deal, and yours is game #{table_id}.", [[button]])
    call.check_can_post()
    game = await call.app.puzzles.start_deal(call.actor, thread=places.may_make_threads(call.interaction))
    return Reply(
        f"Everyone gets this deal today. {play.opened(call, await call.app.delivery.first_try(game))}"
    )
