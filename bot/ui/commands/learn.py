"""`/learn`. Nothing is stored: a button's id holds the lesson and the steps made in it."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from discord import app_commands

from bot.ui import actions, choosing, completion, menus, wording
from bot.ui.call import Call
from bot.ui.reply import Button, Reply, Row, lines
from bot.ui.router import command, on_tap
from bot.ui.wording import Players
from rules import lessons
from rules.log import events_for
from rules.match import Match
from rules.menu import Menu
from rules.registry import find
from rules.spelling import split
from rules.step import Step, with_names

MOST_STORY = 500


@dataclass(frozen=True)
class Attempt:
    slug: str
    number: int
    start: Match[Any]
    match: Match[Any]
    path: tuple[int, ...] = ()
    """Each step so far, as its place among the legal ones."""
    steps: tuple[Step, ...] = ()

    @classmethod
    def of(cls, name: str, number: int, path: str = "") -> "Attempt":
        slug = find(name).info.slug
        number = min(max(number, 1), len(lessons.lessons(slug)))
        start = lessons.position(slug, lessons.lessons(slug)[number - 1])
        attempt = cls(slug, number, start, start)
        for place in path.split("."):
            known = {str(at): step for at, step in enumerate(attempt.match.steps(attempt.seat))}
            attempt = attempt.then(known[place]) if place in known else attempt
        return attempt

    @property
    def lesson(self) -> lessons.Lesson:
        return lessons.lessons(self.slug)[self.number - 1]

    @property
    def seat(self) -> int:
        return self.start.to_act[0]

    @property
    def players(self) -> Players:
        return Players.made_up(self.match.players)

    def then(self, step: Step) -> "Attempt":
        path = (*self.path, self.match.steps(self.seat).index(step))
        match = self.match.stepped(step, self.seat).settled()
        return Attempt(self.slug, self.number, self.start, match, path, (*self.steps, step))


@command("Learn a game in a few small positions, just for you")
@app_commands.describe(game="Which game; /help lists them")
@app_commands.autocomplete(game=completion.games)
async def learn(call: Call, game: str) -> Reply:
    return choosing.misspelt(game, actions.Learn) or await begin(call, actions.Learn(game))


@on_tap
async def begin(call: Call, tap: actions.Learn) -> Reply:
    return await _asking(call, Attempt.of(tap.slug, tap.number))


@on_tap
async def pick(call: Call, tap: actions.PickInLesson) -> Reply:
    attempt, words = Attempt.of(tap.slug, tap.number, tap.path), split(tap.words)
    steps = Menu.of(attempt.match, attempt.seat).under(words)
    if not steps:
        return await _asking(call, Attempt.of(tap.slug, tap.number))
    if steps != [words]:
        return await _asking(call, attempt, words)
    attempt = attempt.then(words)
    verdict = attempt.lesson.judge(attempt.steps)
    if verdict == "right":
        return await _solved(call, attempt)
    if verdict == "so far" and attempt.seat in attempt.match.to_act:
        return await _asking(call, attempt)
    return await _asking(call, Attempt.of(tap.slug, tap.number), (), f"❌ {attempt.lesson.wrong} Try again.")


@on_tap
async def show_solution(call: Call, tap: actions.ShowSolution) -> Reply:
    attempt, captions = Attempt.of(tap.slug, tap.number), []
    for step in lessons.solution(attempt.lesson, attempt.start) or ():
        captions.append(menus.step_caption(attempt.match, attempt.seat, step))
        attempt = attempt.then(step)
    return await _solved(call, attempt, f"One way: {', then '.join(captions)}.")


async def _asking(call: Call, attempt: Attempt, words: Step = (), mistake: str = "") -> Reply:
    slug, number, lesson = attempt.slug, attempt.number, attempt.lesson
    action = partial(actions.PickInLesson, slug, number, ".".join(map(str, attempt.path)))
    picker = menus.Picker(attempt.match, attempt.seat, words, action, attempt.players)
    question = picker.question if picker.words or attempt.steps else ""
    body = lines(lesson.teach, _story(attempt), mistake, f"**{lesson.ask}**", question)
    controls = [Button("Show me", actions.ShowSolution(slug, number))]
    if number > 1:
        controls.append(Button("Previous lesson", actions.Learn(slug, number - 1)))
    return await _page(call, attempt, body, picker.rows(controls), picker.words, picker.offered)


async def _solved(call: Call, attempt: Attempt, shown: str = "") -> Reply:
    body = lines(shown, _story(attempt), f"✅ {attempt.lesson.done}")
    if attempt.number < len(lessons.lessons(attempt.slug)):
        buttons = [Button("Next lesson", actions.Learn(attempt.slug, attempt.number + 1), "primary")]
    else:
        body += "\nThat is all you need for a first game."
        buttons = [
            Button("Play against an easy computer", actions.Versus(attempt.slug), "success"),
            Button("All the rules", actions.Rules(attempt.slug)),
        ]
    return await _page(call, attempt, body, [buttons], (), [])


def _story(attempt: Attempt) -> str:
    own = attempt.match.entries_after(attempt.start.position)
    return wording.quoted(events_for(own, attempt.seat), attempt.players.names, MOST_STORY)


async def _page(
    call: Call, attempt: Attempt, body: str, rows: list[Row], picked: Step, offered: list[str]
) -> Reply:
    match, total = attempt.match, len(lessons.lessons(attempt.slug))
    heading = f"### {match.game.info.title} {attempt.number}/{total}: {attempt.lesson.title}"
    names = attempt.players.names
    content = lines(heading, f"-# You play {names[attempt.seat]}.", with_names(body, names))
    return await call.pictured(content, rows, match, attempt.seat, attempt.players, picked, offered)
