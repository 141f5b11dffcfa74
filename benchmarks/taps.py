"""Counts the taps and hand-overs of whole games, played through the bot's own boards and panels.

python -m benchmarks.taps [SLUG ...] [--games 1] [--players N] [--positions 100] [--options X] [--no-queues]

Each seat is a person with the default settings who chooses as the normal computer does, and takes the
shortest way to that step among the buttons shown. Picking from a drop-down is one tap. A hand-over is a new
board that pings somebody. In Primordial Soup, players queue as in `benchmarks.soup_queue`.
"""

import argparse
import asyncio
import itertools
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import Any

import rules
from benchmarks import soup_queue
from benchmarks.headless import headless_app
from bot.app import App
from bot.background.delivery import Notice
from bot.model.game import HostedGame
from bot.model.place import Place
from bot.model.seat import Person, Seat
from bot.model.setup import Setup
from bot.model.table import Table
from bot.services.actor import Actor
from bot.ui import actions, router
from bot.ui.board_message import board_message
from bot.ui.call import Call
from bot.ui.commands.play import read_options
from bot.ui.ids import Action
from bot.ui.reply import Reply, Row, Select
from rules.ai.effort import Budget
from rules.ai.player import decide
from rules.line import Line
from rules.step import Step

PLACE = Place(1, 1)
POSITIONS = 100
"""Thinking for one choice. It is counted and not timed, so that a run can be repeated."""
MOST_TURNS = 100
MOST_TAPS_A_TURN = 100
USUAL_PLAYERS = {"primordial-soup": 4}
_interactions = itertools.count(1)


class Tap(Call):
    """A tap without Discord, whose reply has no picture."""

    def __init__(self, app: App, person: Person) -> None:
        self.app, self.actor = app, Actor(person, PLACE, next(_interactions))

    async def pictured(self, content: str, rows: Sequence[Row], *_: Any, **__: Any) -> Reply:
        return Reply(content, rows)


@dataclass
class Counts:
    by_turn: Counter[tuple[int, int]] = field(default_factory=Counter)
    """Taps, by turn and seat."""
    queueing: int = 0
    """Taps that queued something."""
    hand_overs: int = 0

    @property
    def taps(self) -> int:
        return self.by_turn.total() + self.queueing


def offered(reply: Reply | None) -> Iterator[Action]:
    for row in reply.rows if reply else ():
        yield from (each.action for each in (row.items if isinstance(row, Select) else row))


def towards(step: Step, reply: Reply | None) -> tuple[Action, Step] | None:
    """The control that leads furthest towards a step, and the words that it picks."""
    choices = [(each, tuple(each.words.split())) for each in offered(reply) if hasattr(each, "words")]
    fitting = [(each, words) for each, words in choices if words and step[: len(words)] == words]
    return max(fitting, key=lambda pair: len(pair[1]), default=None)


def first(kind: type[Action], reply: Reply | None) -> Action | None:
    return next((each for each in offered(reply) if type(each) is kind), None)


class Sitting:
    """People playing one game, each with the private panel that they last got."""

    def __init__(self, app: App, game: HostedGame, seed: int, positions: int, *, queues: bool) -> None:
        self.app, self.game, self.positions, self.queues = app, game, positions, queues
        self.counts, self.chance = Counts(), Random(seed)

    async def play(self) -> Counts:
        seat, panel = -1, None
        while not (match := self.game.match).outcome and len(self.counts.by_turn) < MOST_TURNS:
            if seat not in match.to_act or self.game.real_time:
                seat, panel = self.chance.choice(match.to_act), None
            post = self.game.table.posting.post
            panel = await self._move(seat, panel)
            table = self.game.table
            self.counts.hand_overs += table.open and any(each.ping_in > post for each in table.seats)
            if self.queues and table.setup.slug == "primordial-soup" and seat not in self.game.match.to_act:
                await self._queue(seat, panel)
        return self.counts

    async def _move(self, seat: int, panel: Reply | None) -> Reply | None:
        """Tap until something is played."""
        position, plan = self.game.match.position, list[Step]()
        while self.game.match.position == position:
            line = (await self.app.turns.panel(self._tap(seat).actor, self.game.table.id)).line
            assert line is not None
            turn = self.game.match.turn, seat
            if line.steps and line.closed:
                confirm = first(actions.Confirm, panel)
                assert confirm, panel
                panel, taps = await self._press(seat, confirm), 1
            else:
                if not plan or plan[0] not in line.preview.steps(seat):
                    plan = self._chosen(line)
                panel, taps = await self._pick(seat, panel, plan.pop(0), drafting=bool(line.steps))
            self.counts.by_turn[turn] += taps
            assert self.counts.by_turn[turn] < MOST_TAPS_A_TURN, f"this turn goes in circles: {line.steps}"
        return panel

    def _chosen(self, line: Line[Any]) -> list[Step]:
        match, seat = line.preview, line.seat
        return list(
            decide(
                match.game, match.view(seat), seat, Budget("normal", positions=self.positions), self.chance
            )
        )

    async def _pick(
        self, seat: int, panel: Reply | None, step: Step, *, drafting: bool
    ) -> tuple[Reply | None, int]:
        board, taps = board_message(Notice(self.game, as_lobby=False)), 0
        ways = [way for reply in (panel, None if drafting else board) if (way := towards(step, reply))]
        way = max(ways, key=lambda way: len(way[1]), default=None)
        if way is None:
            panel, taps = await self._press(seat, actions.OpenPanel(self.game.table.id)), 1
            way = towards(step, panel)
        while way:
            panel, taps = await self._press(seat, way[0]), taps + 1
            if way[1] == step:
                return panel, taps
            way = towards(step, panel)
        raise AssertionError(f"nothing leads to {step} in {panel}")

    async def _queue(self, seat: int, panel: Reply | None) -> None:
        table_id = self.game.table.id
        queued = {entry.key for entry in self.game.table.seats[seat].plans.queue}
        for entry in soup_queue.planned(self.game.match, seat, self.chance):
            if entry.key in queued:
                continue
            if actions.Plan(table_id, entry.key) not in offered(panel):
                panel = await self._press(seat, actions.OpenQueue(table_id))
                self.counts.queueing += 1
            if actions.Plan(table_id, entry.key) not in offered(panel):
                return
            panel = await self._press(seat, actions.Plan(table_id, entry.key))
            self.counts.queueing += 1
            for step in entry.steps:
                while way := towards(step, panel):
                    panel = await self._press(seat, way[0])
                    self.counts.queueing += 1
                    if way[1] == step:
                        break

    def _tap(self, seat: int) -> Tap:
        return Tap(self.app, self.game.table.people[seat])

    async def _press(self, seat: int, action: Action) -> Reply | None:
        reply = await router.run(self._tap(seat), action)
        self.game = await self.app.games.load(self.game.table.id)
        return reply


async def count(
    slug: str,
    seed: int,
    players: int | None = None,
    positions: int = POSITIONS,
    options: str = "",
    *,
    queues: bool = True,
) -> Counts:
    """`options` are as for `/play`."""
    info = rules.catalog()[slug]
    players = players or USUAL_PLAYERS.get(slug, max(2, info.players[0]))
    match = rules.new(slug, players, seed, read_options(info, options))
    seats = tuple(Seat(Person(at + 1, f"Player {at + 1}")) for at in range(match.players))
    with tempfile.TemporaryDirectory() as folder:
        async with headless_app(Path(folder) / "parlor.db", cooldown_seconds=0) as app:
            game = await app.games.create(Table(0, PLACE, Setup(slug), seats), match)
            return await Sitting(app, game, seed, positions, queues=queues).play()


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="*", metavar="SLUG")
    parser.add_argument("--games", type=int, default=1)
    parser.add_argument("--players", type=int)
    parser.add_argument("--positions", type=int, default=POSITIONS)
    parser.add_argument("--options", default="", help="as for /play")
    parser.add_argument("--no-queues", action="store_true")
    given = parser.parse_args()
    print("| game | turns | taps | median turn | hand-overs |\n| --- | ---: | ---: | ---: | ---: |")
    for slug in given.slugs or rules.catalog():
        games = [
            await count(slug, n, given.players, given.positions, given.options, queues=not given.no_queues)
            for n in range(given.games)
        ]
        turns = [taps for game in games for taps in game.by_turn.values()]
        print(
            f"| {rules.catalog()[slug].title} | {len(turns) / len(games):.0f} "
            f"| {mean(game.taps for game in games):.0f} | {median(turns):g} "
            f"| {mean(game.hand_overs for game in games):.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    asyncio.run(main())
