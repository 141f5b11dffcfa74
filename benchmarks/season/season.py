"""The season's tournaments, one after another, with all that befalls them."""

import asyncio
import re
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.faults import tracebacks
from benchmarks.season import referee
from benchmarks.season.event import ORGANISER, Event
from benchmarks.season.games import Game
from benchmarks.season.people import PATIENCE, People, plain
from benchmarks.season.referee import Disagreement, expect, require
from tests.standin.club import opened

CONFIG = {
    "thinking_seconds": 0.05,
    "thinking_workers": 1,
    "live_board_seconds": 0.2,
    "commands_per_minute": 9999,
    "taps_per_minute": 9999,
}
GAMES = {2: "hijinks", 4: "martian-chess"}
REFEREES = {
    "swiss": referee.Swiss,
    "round_robin": referee.RoundRobin,
    "knockout": referee.Knockout,
    "ladder": referee.Ladder,
}
FATES = {"win": 12, "draw": 4, "no-show": 1, "walk-out": 1, "vacation": 1}
GAMES_AT_ONCE = 8


class Fixture(NamedTuple):
    format: str
    size: int
    players: int
    rounds: int = 0
    """Of a Swiss; or a ladder's challenges."""
    pace: str = "daily"
    kills: float = 0.3
    """The chance of a kill at each pairing, and again during each round's games."""


FULL = (
    Fixture("knockout", 2, 50),
    Fixture("knockout", 4, 64),
    Fixture("round_robin", 2, 7, pace="live"),
    Fixture("round_robin", 4, 13),
    Fixture("ladder", 2, 12, 24),
    Fixture("swiss", 4, 64, 4),
    Fixture("swiss", 2, 64, 6),
)
SHORT = (
    Fixture("knockout", 2, 3, kills=0),
    Fixture("round_robin", 4, 4, pace="live", kills=0),
    Fixture("ladder", 2, 3, 3),
    Fixture("swiss", 2, 5, 3),
)


@dataclass
class Report:
    counts: Counter
    finding: str | None
    """The first disagreement. Nothing after it could be trusted."""


async def run(folder, seed, fixtures, fault=None, **config):
    async with opened(folder, guilds=1, forked=True, **CONFIG, **config) as club:
        club.discord.limits.by_channel = False
        club.bot.patches = [f"benchmarks.season.patches:{name}" for name in ("skipping_clock", fault) if name]
        await club.bot.start()
        people, chance = People(club, max(each.players for each in fixtures)), Random(seed)
        try:
            await people.run(ORGANISER, _channel(club), "settings", text_boards=True)
            for fixture in fixtures:
                last = fixture is fixtures[-1]
                await Story(people, Event(people, _channel(club)), fixture, chance, deletion=last).play()
            expect("Bad requests", club.discord.rest.mistakes, [])
            expect("Errors in the log", tracebacks(club.bot.log), [])
        except Disagreement as error:
            return Report(people.counts, f"In {fixture}: {error}")
        return Report(people.counts, None)


def _channel(club):
    return club.discord.channel(club.discord.gateway.guild_ids[0])


async def _all(work):
    """Run together. The first failure stops the rest."""
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(each) for each in work]
    except* Disagreement as errors:
        raise errors.exceptions[0] from None
    return [task.result() for task in tasks]


class Story:
    """One tournament, from its menus to its winner."""

    def __init__(self, people, event, fixture, chance, *, deletion):
        self.people, self.event, self.fixture, self.chance = people, event, fixture, chance
        self.deletion, self.numbers, self.room = deletion, set(), asyncio.Semaphore(GAMES_AT_ONCE)
        self.referee = REFEREES[fixture.format](chance.sample(people.names, fixture.players), fixture.size)

    async def play(self):
        fixture, event = self.fixture, self.event
        more = [f"size={fixture.size}"] if fixture.size > 2 else []
        more += [f"rounds={fixture.rounds}"] if fixture.format == "swiss" else []
        main = [f"pace={fixture.pace}", "in=3600", f"format={fixture.format}"]
        await event.create(GAMES[fixture.size], main, more)
        for name in self.referee.names:
            await event.enter(name)
        if fixture.pace == "live":
            await event.organise("Open check-in now")
            for name in self.referee.names:
                await event.enter(name)
        await (self._climb() if fixture.format == "ladder" else self._rounds())
        await self._check_the_end()
        self.people.counts["tournaments"] += 1

    @asynccontextmanager
    async def _perhaps_killed(self, within):
        kill = self.chance.random() < self.fixture.kills
        killing = kill and asyncio.create_task(self.people.kill_after(self.chance.uniform(0, within)))
        try:
            yield
        finally:
            if killing:
                await killing

    async def _eventually(self, what, read, good):
        """Ask again until the answer is good."""
        for _ in range(5 * PATIENCE):
            if good(answer := await read()):
                return answer
            await asyncio.sleep(0.2)
        raise Disagreement(f"The bot never showed {what}")

    async def _rounds(self):
        await self._begin("Start now")
        if self.fixture.format == "knockout":
            rows = await self.event.standings()
            self.referee.names.sort(key=lambda name: int(rows[name][1]["Seed"]))
        while await self._round():
            await self._between_rounds()
            await self._begin("Begin the next round now")
            if not re.search("to finish|results are in", await self.event.state()):
                require(len(self._field()) < 2, f"It ended with {self._field()} still to play")
                return
        if self.fixture.format == "swiss":
            expect("The number of rounds", len(self.referee.rounds), self.fixture.rounds)

    def _field(self):
        judge = self.referee
        if self.fixture.format != "knockout":
            return judge.active
        last = judge.rounds[-1]
        return [name for table in last for name in judge.through(last, table) if name not in judge.out]

    async def _begin(self, button):
        async with self._perhaps_killed(0.15):
            await self.event.organise(button)

    async def _pairings(self):
        """The latest round's tables, once each that needs a game has one."""

        def ready(shown):
            return all(table.number or any(points.values()) for table, points in shown[1])

        return (await self._eventually("a game for each pairing", self.event.latest_round, ready))[1]

    async def _round(self):
        """True if another follows."""
        judge, tables = self.referee, [table for table, _ in await self._pairings()]
        judge.check_pairings(tables)
        judge.rounds.append(tables)
        for table in tables:
            if not table.number:
                table.forfeits = judge.out.intersection(table.players)
                self.people.counts["byes and walkovers"] += 1
        await self._play_games([table for table in tables if table.number])
        state = await self._eventually(
            "the round's end", self.event.state, lambda text: "to finish" not in text
        )
        await self.event.check_results(tables, judge.size)
        await self._check_standings(finished="results are in" not in state)
        self.people.counts["rounds"] += 1
        return "results are in" in state

    async def _play_games(self, tables):
        """Time skips only when every other game is over, so that only the no-shows run out of it."""
        spare = len(self.referee.active) - self.fixture.size - 1
        fates = [self._fate(may_lose_a_player=at < spare) for at in range(len(tables))]
        async with self._perhaps_killed(0.5 + len(tables) / 10):
            games = await _all(
                self._play(t, fate, Random(self.chance.random()))
                for t, fate in zip(tables, fates, strict=True)
            )
        endings = {"no-show": self._after_no_show, "vacation": self._after_vacation}
        if waiting := [
            (game, endings[fate]) for game, fate in zip(games, fates, strict=True) if fate in endings
        ]:
            self.people.skip_past_a_deadline(self.fixture.pace)
            await _all(ending(game) for game, ending in waiting)
        expect("The games in the channel", self.event.game_numbers(), self.numbers)

    def _fate(self, *, may_lose_a_player):
        """By chance; but one that has not come up yet goes first, so that a short season has them all."""
        ruled_out = set() if may_lose_a_player else {"no-show", "walk-out"}
        if self.fixture.pace == "live":
            ruled_out.add("vacation")
        possible = [fate for fate in FATES if fate not in ruled_out]
        possible = [fate for fate in possible if not self.people.counts[f"games: {fate}"]] or possible
        return self.chance.choices(possible, [FATES[fate] for fate in possible])[0]

    async def _play(self, table, fate, chance, replay=False):
        self.numbers.add(table.number)
        self.people.counts.update(["games", f"games: {fate}"])
        game, order = Game(self.people, table), chance.sample(table.players, len(table.players))
        async with self.room:
            await game.open()
            if fate == "vacation":
                await self._take_vacation(table.players[-1], 2)
            if fate in ("no-show", "vacation"):
                await game.first_turns(table.players[:-1])
                return game
            await game.first_turns(table.players)
            if fate == "walk-out":
                await self.event.leave(leaver := order.pop())
                await game.told(f"{leaver} withdraws")
                self._forfeit(table, leaver)
            await (game.draw() if fate == "draw" else game.decide(order))
        if fate == "draw" and self.fixture.format == "knockout" and self.fixture.size == 2 and not replay:
            await self._replay(table, chance)
        return game

    async def _replay(self, table, chance):
        def replayed(shown):
            return [
                t
                for t, _ in shown[1]
                if t.number and t.number != table.number and t.players == table.players[::-1]
            ]

        (again,) = replayed(
            await self._eventually(f"a replay of #{table.number}", self.event.latest_round, replayed)
        )
        table.players, table.number = again.players, again.number
        await self._play(table, chance.choice(("win", "draw")), chance, replay=True)

    async def _after_no_show(self, game):
        *present, absent = game.table.players
        await game.told(f"{absent} runs out of time")
        self._forfeit(game.table, absent)
        await game.decide(present)

    async def _take_vacation(self, name, days):
        settings = partial(self.people.run, vacation_days=days)
        await self.people.insist(settings, name, self.event.channel, "settings")

    async def _after_vacation(self, game):
        """A day has passed, and the game has waited."""
        away = game.table.players[-1]
        await game.first_turns([away])
        await game.decide(game.table.players[::-1])
        await self._take_vacation(away, 0)

    def _forfeit(self, table, name):
        table.forfeits.add(name)
        self.referee.out.add(name)

    async def _between_rounds(self):
        judge, event, counts = self.referee, self.event, self.people.counts
        if self.fixture.format != "knockout":
            for name in sorted(judge.out - {event.deleted}):
                if self.chance.random() < 0.4:
                    await event.enter(name)
                    judge.out.remove(name)
                    counts["returns"] += 1
        spare = len(self._field()) > self.fixture.size + 1
        if spare and (self.chance.random() < 0.5 or (self.deletion and not event.deleted)):
            judge.out.add(name := self.chance.choice(self._field()))
            deleting = self.deletion and not event.deleted
            await (event.delete_data(name) if deleting else event.leave(name))
            counts["deletions" if deleting else "withdrawals between rounds"] += 1

    async def _climb(self):
        judge, recent = self.referee, []
        await self.people.see("a running ladder", lambda: "Challenge" in self.event.message.look.words)
        for _ in range(self.fixture.rounds):
            name = self.chance.choice([each for each in judge.rungs if each not in judge.out][1:])
            offered = await self.event.challenge(name, self.chance.choice)
            expect(f"{name}'s opponents", offered, judge.opponents(name, recent))
            if not offered:
                continue
            ((table, _),) = await self._pairings()
            skips = self.people.counts["skips of the clock"]
            await self._play_games([table])
            recent = [table] if self.people.counts["skips of the clock"] > skips else [*recent, table]
            judge.record(table, name)
            await self._check_standings()
        await self.event.organise("Close the ladder…", "Close the ladder")

    def _standings(self, finished):
        is_knockout = self.fixture.format == "knockout"
        return self.referee.standings(finished) if is_knockout else self.referee.standings()

    async def _check_standings(self, finished=False):
        right = self._standings(finished)
        await self.event.check_standings(right, self.referee.out)
        self.people.counts["rows of standings"] += len(right)

    async def _check_the_end(self):
        def endings():
            return [
                plain(m.look.content) for m in self.event.public if re.match(r"🏆.* is over", m.look.content)
            ]

        self.referee.check_end()
        await self._check_standings(finished=True)
        (text,) = await self.people.see("the winner", endings)
        winners = [name for name, (rank, _) in self._standings(True).items() if rank == 1]
        named = {f"<@{self.people.users[name].id}>": name for name in self.people.names}
        shown = [named.get(each, self.event.deleted) for each in re.findall("First: (.*)", text)]
        expect("The winners", sorted(shown), sorted(winners))
