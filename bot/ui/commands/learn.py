"""`/learn`. Nothing is stored: a button's id holds the lesson and the steps made in it."""

from dataclasses import dataclass
from typing import Any

from discord import app_commands

from bot.ui import completion, menus, wording
from bot.ui.call import Call, Interaction
from bot.ui.reply import Button, Reply, Row, action_id, lines
from bot.ui.router import action, answer
from rules import lessons
from rules.kit.prose import sentence_case
from rules.log import events_for
from rules.match import Match
from rules.menu import Menu
from rules.registry import find
from rules.spelling import split
from rules.step import Step, with_names

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo")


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
    def of(cls, slug: str, number: int, path: str = "") -> "Attempt":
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
    def action(self) -> str:
        return action_id("lesson", self.slug, self.number, ".".join(map(str, self.path)))

    def then(self, step: Step) -> "Attempt":
        path = (*self.path, self.match.steps(self.seat).index(step))
        match = self.match.stepped(step, self.seat).settled()
        return Attempt(self.slug, self.number, self.start, match, path, (*self.steps, step))


@app_commands.command(description="Learn a game in a few small positions, just for you")
@app_commands.describe(game="Which game; /help lists them")
@app_commands.autocomplete(game=completion.games)
async def learn(interaction: Interaction, game: str) -> None:
    await answer(interaction, lambda call: begin(call, game))


@action("learn")
async def begin(call: Call, name: str, number: int = 1) -> Reply:
    return await _asking(call, Attempt.of(find(name).info.slug, number), ())


@action("lesson")
async def pick(call: Call, name: str, number: int, path: str, picked: str) -> Reply:
    attempt, words = Attempt.of(find(name).info.slug, number, path), split(picked)
    steps = Menu.of(attempt.match, attempt.seat).under(words)
    if not steps:
        return await begin(call, name, number)
    if steps != [words]:
        return await _asking(call, attempt, words)
    attempt = attempt.then(words)
    verdict = attempt.lesson.judge(attempt.steps)
    if verdict == "right":
        return await _solved(call, attempt)
    if verdict == "so far" and attempt.seat in attempt.match.to_act:
        return await _asking(call, attempt, ())
    return await _asking(call, Attempt.of(attempt.slug, number), (), f"❌ {attempt.lesson.wrong} Try again.")


@action("showme")
async def show_me(call: Call, name: str, number: int) -> Reply:
    attempt = Attempt.of(find(name).info.slug, number)
    captions = []
    for step in lessons.solution(attempt.lesson, attempt.start) or ():
        captions.append(f"**{sentence_case(Menu.of(attempt.match, attempt.seat).caption(step))}**")
        attempt = attempt.then(step)
    return await _solved(call, attempt, f"One way: {', then '.join(captions)}.")


async def _asking(call: Call, attempt: Attempt, words: Step, mistake: str = "") -> Reply:
    lesson, menu = attempt.lesson, Menu.of(attempt.match, attempt.seat)
    words = max(words, menu.start(), key=len)
    choices, deeper = menu.choices(words), len(words) > len(menu.start())
    caption = sentence_case(menu.caption(words))
    question = f"{f'**{caption}** … ' if caption else ''}{menu.game.prompt(menu.view, attempt.seat, words)}"
    body = lines(
        lesson.teach,
        _story(attempt),
        mistake,
        f"**{lesson.ask}**",
        question if words or attempt.steps else "",
    )
    controls = [Button("Back", f"{attempt.action}:{' '.join(menu.back(words))}")] * deeper
    controls.append(Button("Show me", action_id("showme", attempt.slug, attempt.number)))
    controls += [Button("Previous lesson", action_id("learn", attempt.slug, attempt.number - 1))] * (
        attempt.number > 1
    )
    rows = [*menus.choice_rows(choices, attempt.action, NAMES), controls]
    return await _page(call, attempt, body, rows, words, menus.offered(choices, words))


async def _solved(call: Call, attempt: Attempt, shown: str = "") -> Reply:
    body = lines(shown, _story(attempt), f"✅ {attempt.lesson.done}")
    if attempt.number < len(lessons.lessons(attempt.slug)):
        buttons = [Button("Next lesson", action_id("learn", attempt.slug, attempt.number + 1), "primary")]
    else:
        body += "\nThat is all you need for a first game."
        buttons = [Button("Play against an easy computer", action_id("versus", attempt.slug), "success")]
        buttons.append(menus.rules_button(attempt.slug, text="All the rules"))
    return await _page(call, attempt, body, [buttons], (), [])


def _story(attempt: Attempt) -> str:
    own = [entry for entry in attempt.match.log if entry.position > attempt.start.position]
    return wording.quoted(events_for(own, attempt.seat), NAMES, 500)


async def _page(
    call: Call, attempt: Attempt, body: str, rows: list[Row], picked: Step, offered: list[str]
) -> Reply:
    match, total = attempt.match, len(lessons.lessons(attempt.slug))
    heading = f"### {match.game.info.title} {attempt.number}/{total}: {attempt.lesson.title}"
    picture = await call.host.studio.draw(match, attempt.seat, NAMES[: match.players], picked, offered)
    return Reply(
        lines(heading, f"-# You play {NAMES[attempt.seat]}.", with_names(body, NAMES)), rows, picture
    )
