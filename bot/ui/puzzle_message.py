"""A puzzle's private message, and the public post of the day's."""

from datetime import date
from functools import partial
from typing import Any

from bot.services.puzzles import PRACTICE, OpenPuzzle, Standing, daily_deal
from bot.ui import actions, menus, study_actions, wording
from bot.ui.call import Call
from bot.ui.reply import MOST_ROWS, Button, Reply, Row, lines
from bot.ui.wording import Players
from rules.kit.prose import count, listing
from rules.line import Line
from rules.puzzles import Puzzle, Verdict
from rules.step import Step, with_names

MOST_NAMES = 8


def players_in(puzzle: Puzzle[Any]) -> Players:
    return Players.made_up(puzzle.match.players)


def _heading(puzzle: Puzzle[Any], day: int) -> str:
    what = f"{puzzle.match.game.info.title}, {puzzle.difficulty}"
    if day == PRACTICE:
        return f"🧩 **Puzzle**: {what}"
    when = date.fromordinal(day)
    return f"🧩 **Puzzle for {when.day} {when:%B}**: {what}"


def _task(puzzle: Puzzle[Any]) -> str:
    return f"You play {players_in(puzzle).names[puzzle.seat]}. **{puzzle.task}**"


def daily_post(puzzle: Puzzle[Any], day: int) -> Reply:
    """The post's text and buttons. The transport adds the picture."""
    buttons = [Button("Solve it", study_actions.DailyPuzzle(day), "primary"), *_day_buttons(day)]
    words = puzzle.match.text(puzzle.seat, players_in(puzzle).written)
    return Reply(lines(_heading(puzzle, day), _task(puzzle)), [buttons], words=words)


def _day_buttons(day: int) -> list[Button]:
    return [
        Button("Who solved it", study_actions.Solvers(day)),
        Button(f"Daily {daily_deal(day).rules.info.title}", study_actions.DailyDeal()),
    ]


async def puzzle_message(call: Call, found: OpenPuzzle, words: Step = (), note: str = "") -> Reply:
    puzzle, attempt, line, at = found.puzzle, found.attempt, found.line, (found.puzzle.id, found.day)
    players, slug, offered = players_in(puzzle), puzzle.match.game.info.slug, list[str]()
    explore = Button("Explore", study_actions.ExplorePuzzle(*at))
    rows: list[Row]
    if attempt.status == "open":
        pick = partial(study_actions.PickInPuzzle, *at, attempt.revision)
        picker = menus.Picker(line.preview, line.seat, words, pick, players)
        missed = _missed(puzzle, *found.miss) if found.miss else ""
        body = lines(missed, wording.line_told(line, players), picker.asking)
        controls = [
            explore,
            Button("Rules", actions.Rules(slug)),
            Button("Give up", study_actions.AskSolution(*at)),
        ]
        rows = picker.rows(
            controls, study_actions.BackInPuzzle(*at, attempt.revision) if line.steps else None
        )
        words, offered = picker.words, picker.offered
        if found.day != PRACTICE and not (line.steps or picker.deeper) and len(rows) < MOST_ROWS:
            rows.append(_day_buttons(found.day))
    else:
        verdict = "✅ **Solved!**" if attempt.status == "solved" else "One answer:"
        body = lines(verdict, wording.line_told(line, players))
        rows = [[Button("Another puzzle", study_actions.AnotherPuzzle(slug), "primary"), explore]]
        if found.day != PRACTICE:
            rows.append(_day_buttons(found.day))
    streak = await call.app.puzzles.streak(call.actor.id) if found.day != PRACTICE else 0
    content = lines(
        _heading(puzzle, found.day),
        _task(puzzle),
        with_names(lines(note, body), players.written),
        f"🔥 Your streak: {count(streak, 'day')}." if streak else "",
    )
    foot = _foot(found)
    return await call.pictured(content, rows, line.preview, puzzle.seat, players, words, offered, foot=foot)


def _foot(found: OpenPuzzle) -> str:
    """The task or the verdict again, since on a phone the picture and buttons push the text out of sight."""
    if found.attempt.status == "solved":
        return "Solved!"
    if found.miss:
        return _why_missed(found.puzzle, found.miss[1])
    return "" if found.line.steps else found.puzzle.task


def _why_missed(puzzle: Puzzle[Any], verdict: Verdict) -> str:
    if verdict.result == "unproven":
        return "That leaves too many replies for me to check, so it is no miss. Look for a surer way."
    if verdict.refutation:
        return "Your rival has a reply to that. Try again."
    if verdict.gained is not None:
        return f"That gains {verdict.gained}, and you need {puzzle.goal.amount}. Try again."
    return "That does not do it. Try again."


def _missed(puzzle: Puzzle[Any], line: Line[Any], verdict: Verdict) -> str:
    why = _why_missed(puzzle, verdict)
    if verdict.result == "unproven":
        return why
    if not verdict.refutation:
        return f"❌ {why}"
    after = line.preview.settled()
    reply = Line.begin(after, after.to_act[0])
    for step in verdict.refutation:
        reply = reply.then(step)
    return lines(f"❌ {why}", wording.line_told(reply, players_in(puzzle)))


def standing_message(standing: Standing, day: int) -> Reply:
    """Names and counts only, so that it gives nothing away."""
    info, when = daily_deal(day).rules.info, date.fromordinal(day)
    first_try = [wording.literal(each.name) for each in standing.solvers if not each.misses]
    later = [wording.literal(each.name) for each in standing.solvers if each.misses]
    scores = [f"{wording.literal(name)} ({score})" for name, score in standing.deal_scores]
    return Reply(
        f"🧩 **{when.day} {when:%B}**, in this server or chat",
        more=lines(
            "" if standing.solvers else "Nobody has solved the puzzle on its day so far.",
            f"**Solved at the first try:** {_some(first_try)}" if first_try else "",
            f"**Solved after more tries:** {_some(later)}" if later else "",
            f"**Daily {info.title}, in {info.unit}:** {_some(scores)}" if scores else "",
        ),
    )


def _some(names: list[str]) -> str:
    rest = len(names) - MOST_NAMES
    return listing([*names[:MOST_NAMES], f"{rest} more"] if rest > 0 else names)
