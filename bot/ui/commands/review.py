"""The Review button of a finished game."""

import time
from functools import partial
from typing import Any

from bot.model.study import Origin
from bot.services.errors import Refusal
from bot.services.reviews import Reviewed
from bot.ui import actions, study_actions, wording
from bot.ui.call import Call
from bot.ui.reply import Button, Reply, lines
from bot.ui.router import on_tap, show_progress
from bot.ui.study_message import study_message
from bot.ui.wording import Players
from render import graph
from render.review import chances_graph
from rules.line import Line
from rules.review import Mistake
from rules.review.choices import drafted
from rules.review.progress import Unjudged
from rules.study import Study

SECONDS_BETWEEN_UPDATES = 2.5
BAR = 10
UNJUDGED: dict[Unjudged, str] = {
    "too random": "This game is too random for me to judge, so I name no mistakes.",
    "no rivals": "I judge only games between rivals, so the graph is a rough guess and I name no mistakes.",
    "no turns": "This game is a race without turns, so I name no mistakes.",
}


async def _reviewed(call: Call, table_id: int) -> Reviewed:
    due = 0.0

    async def on_progress(share: float) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due, done = time.monotonic() + SECONDS_BETWEEN_UPDATES, round(share * BAR)
            await show_progress(
                call, f"I am going through the game.\n{'▰' * done}{'▱' * (BAR - done)} {share:.0%}"
            )

    return await call.app.reviews.get(call.actor, table_id, on_progress)


@on_tap
async def review(call: Call, tap: study_actions.Review) -> Reply:
    return await show_page(call, study_actions.ReviewPage(tap.table_id, 0))


@on_tap
async def show_page(call: Call, tap: study_actions.ReviewPage) -> Reply:
    reviewed = await _reviewed(call, tap.table_id)
    if 0 < tap.number <= len(reviewed.review.turning_points):
        return await _turning_point(call, reviewed, tap.number, better=bool(tap.better))
    return await _overview(call, reviewed)


async def _overview(call: Call, reviewed: Reviewed) -> Reply:
    table, found = reviewed.game.table, reviewed.review
    players, points = Players.at(table), found.turning_points
    if found.unjudged:
        body = UNJUDGED[found.unjudged]
    elif points:
        body = lines(
            "The turning points, with the player's chance to win:",
            *(f"{number}. {_summary(reviewed, each)}" for number, each in enumerate(points, 1)),
            "-# These are my estimates. Each turn is judged by what its player could see, before any roll.",
        )
    else:
        body = "I found no turn that clearly gave chances away."
    buttons = [
        Button(f"{number}. Turn {each.turn}", study_actions.ReviewPage(table.id, number), "primary")
        for number, each in enumerate(points, 1)
    ]
    words = lines(
        "Each player's chance to win.",
        *(
            f"Turn {point.turn}: {', '.join(f'{each:.0%}' for each in point.chances)}."
            for point in found.points[:: 1 + len(found.points) // 12]
        ),
    )
    draw = partial(graph.paint, chances_graph(found, table.info.title, players.drawn))
    return Reply(
        lines(f"**Review** of {table.title}", body),
        [[*buttons, Button("History", actions.History(table.id))]],
        await call.host.renderer.picture(call.actor.id, draw, words, name="chances"),
        words=words,
    )


def _summary(reviewed: Reviewed, mistake: Mistake) -> str:
    name = Players.at(reviewed.game.table, mistake.position).written[mistake.seat]
    chances = f"{mistake.chance_played:.0%} as played, {mistake.chance_better:.0%} with a better turn"
    return f"Turn {mistake.turn}, **{name}**: {chances}."


def _line(reviewed: Reviewed, mistake: Mistake, *, better: bool) -> Line[Any]:
    match = reviewed.match
    steps = mistake.better if better else mistake.played
    line = drafted(match, match.log[mistake.position].state, mistake.seat, steps)
    if line is None:
        raise Refusal("A rule has been corrected since this review was made, so I cannot show that turn.")
    return line


async def _turning_point(call: Call, reviewed: Reviewed, number: int, *, better: bool) -> Reply:
    table, points = reviewed.game.table, reviewed.review.turning_points
    mistake = points[number - 1]
    line, players = _line(reviewed, mistake, better=better), Players.at(table, mistake.position)
    content = lines(
        f"**Turning point {number}** of {table.title}",
        _summary(reviewed, mistake),
        "**A better turn**" if better else "**What was played**",
        wording.line_told(line, players),
    )
    page = partial(study_actions.ReviewPage, table.id)
    first = [
        Button("What was played" if better else "A better turn", page(number, int(not better)), "primary"),
        Button("Explore", study_actions.ExploreTurningPoint(table.id, number, int(better))),
    ]
    second = [Button("The graph", page(0))]
    if number < len(points):
        second.append(Button("Next turning point", page(number + 1)))
    banner = f"Turn {mistake.turn}: a better turn" if better else f"Turn {mistake.turn}: what was played"
    picked = line.steps[-1] if line.final else ()
    return await call.pictured(
        content, [first, second], line.preview, mistake.seat, players, picked, banner=banner
    )


@on_tap
async def explore(call: Call, tap: study_actions.ExploreTurningPoint) -> Reply:
    """The board opens after the turn that was on show, so that Back leads to the choice."""
    reviewed = await _reviewed(call, tap.table_id)
    if not 0 < tap.number <= len(points := reviewed.review.turning_points):
        return await _overview(call, reviewed)
    line = _line(reviewed, points[tap.number - 1], better=bool(tap.better))
    study = Study(line.preview.settled())
    return await study_message(call, await call.app.studies.create(call.actor, study, Origin(tap.table_id)))
