"""Plays many games on the real process while everything goes wrong, and then checks what players were told.

    python -m benchmarks.faults [--kills 200] [--parties 20] [--seed 1] [--postgres]

The seed fixes the choices of players and faults, but not the dice or the timing, so no two runs are the same.
"""

import argparse
import asyncio
import itertools
import re
import sys
import tempfile
import time
from collections import Counter
from contextlib import asynccontextmanager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

import rules
from benchmarks import audit
from benchmarks.crowd import Party
from benchmarks.mishaps import PATIENCE, Mishaps
from benchmarks.shared_mishaps import SharedMishaps
from benchmarks.snooping import Outsider
from tests.postgres import Postgres
from tests.standin.club import opened, told_played
from tests.standin.server import command, taps, until
from tests.standin.world import User
from tests.storage.relay import relayed

CONFIG = {
    "thinking_seconds": 0.05,
    "thinking_workers": 1,
    "drawing_threads": 1,
    "cooldown_seconds": 0.3,
    "commands_per_minute": 1000,
    "taps_per_minute": 1000,
}
AT_A_TIME = 3
RECOVERY_SECONDS = 120
HIDING = (None, None, "thread", None, "channel")
"""Where successive parties play."""


@dataclass
class Report:
    cases: list
    findings: list
    struck: Counter
    snooped: list

    @property
    def checked(self):
        return {
            "games": len(self.cases),
            "kinds of game": len({case.table.setup.slug for case in self.cases if case.history}),
            "finished games": sum(case.table.status == "finished" for case in self.cases),
            "steps": sum(bool(entry.step) for case in self.cases for entry in case.log),
            "replies that said Played": sum(told_played(e) for case in self.cases for e in case.exchanges),
            "replies that said nothing had changed": self._replies("nothing has changed"),
            "replies that could not tell": self._replies(audit.UNCERTAIN),
            "public messages and edits": sum(len(case.looks) for case in self.cases),
            "last boards in words": sum(
                case.table.status == "finished" and not case.messages[-1].look.picture
                for case in self.cases
                if case.messages
            ),
            "answers to the outsider": sum(
                bool(each.shown) or each.choices is not None for each in self.snooped
            ),
            "secret events": sum(
                event.to is not None for case in self.cases for entry in case.log for event in entry.events
            ),
        }

    def _replies(self, words):
        moves = (each for case in self.cases for each in case.exchanges)
        return sum(any(words in look.content for look in each.replies) for each in moves)


def mix(chance):
    """Every game, with those that have secrets spread evenly among the others."""
    catalog = rules.catalog()
    slugs = chance.sample(list(catalog), len(catalog))
    kinds = ([slug for slug in slugs if catalog[slug].secrets == secrets] for secrets in (True, False))
    places = {slug: at / len(kind) for kind in kinds for at, slug in enumerate(kind)}
    return sorted(slugs, key=places.get)


@asynccontextmanager
async def _arranged(folder, server):
    """A club, and what makes its mishaps: one process on SQLite, or two on the PostgreSQL `server`."""
    layout = {"shards": 2, "guilds": 3, "forked": True, **CONFIG}
    if server is None:
        async with opened(folder, **layout) as club:
            yield club, Mishaps
        return
    url = server.new_database()
    async with relayed(url) as relay, opened(folder, processes=2, database=url, **layout) as club:
        for bot in club.bots:
            bot.placement["database"] = relay.url
            bot.configure(**CONFIG)
        yield club, partial(SharedMishaps, server=server, relay=relay)


async def run(folder, kills, parties, seed, slugs=None, computers=0.2, server=None):
    chance = Random(seed)
    slugs = slugs or mix(chance)
    async with _arranged(folder, server) as (club, mishaps):

        def games():
            """A few at a time, or each short life would be spent on drawing first pictures."""
            first = club.discord.faults.struck["kill -9"] * (len(slugs) - AT_A_TIME + 1) // (kills + 1)
            return slugs[first : first + AT_A_TIME]

        guilds = itertools.cycle(club.discord.gateway.guild_ids)
        crowd = [
            Party(club, Random(chance.random()), next(guilds), games, computers, hiding)
            for hiding in itertools.islice(itertools.cycle(HIDING), parties)
        ]
        outsider = Outsider(club.discord, [party for party in crowd if party.hiding], Random(chance.random()))
        for bot in club.bots:
            await bot.start(patience=PATIENCE)
        await _storm(club, crowd, outsider, mishaps(club, crowd, chance), kills)
        await _settle(club)
        await _reopen(club)
        unprompted = [each for case in audit.cases(club) for each in _undelivered(case)]
        before = await _try_again(club)
        cases = audit.cases(club)
        findings = [each for case in cases for each in audit.findings(case, before.get(case.table.id, -1))]
        findings += [("exposed", text) for text in outsider.exposed()]
        findings += [("bad request", text) for text in club.discord.rest.mistakes]
        log = "".join(bot.log for bot in club.bots)
        findings += [("unexpected error", text) for text in tracebacks(log)]
        (folder / "bot.log").write_text(log)
        (folder / "interactions.log").write_text("".join(map(_told, club.discord.exchanges.values())))
        return Report(cases, [*unprompted, *findings], club.discord.faults.struck, outsider.exchanges)


async def _storm(club, crowd, outsider, mishaps, kills):
    stop = asyncio.Event()
    async with asyncio.TaskGroup() as group:
        for party in crowd:
            group.create_task(party.play(stop))
        await until(
            lambda: sum(bool(each.board and each.board.look.picture) for each in crowd) > len(crowd) / 2, 60
        )
        club.discord.faults.at_random = mishaps.bad_answer
        group.create_task(mishaps.others(stop))
        group.create_task(outsider.snoop(stop))
        await mishaps.kills(kills)
        stop.set()
    club.discord.faults.at_random = lambda route: None
    for channel in club.discord.channels.values():
        if channel.denied:
            club.discord.change(channel, denied=0)


async def _settle(club):
    """Wait for the bot to catch up. If it never does, the checks say so."""

    def caught_up():
        busy = club.records.rows("SELECT 1 FROM owed UNION SELECT 1 FROM tables WHERE thinking = 1")
        newest = max(each.sent_at for each in club.discord.exchanges.values())
        return not busy and club.discord.gateway.connected and time.monotonic() > newest + 1

    with suppress(TimeoutError):
        await until(caught_up, RECOVERY_SECONDS)


def _someone(club, table):
    """One of a table's people, in a new channel on its server."""
    person = next(seat.person for seat in table.seats if seat.person)
    return User(person.id, person.name), club.discord.channel(table.place.server_id)


async def _reopen(club):
    """`/board`, but only for the games whose board was refused or erased."""
    for table_id in club.records.column("SELECT id FROM tables"):
        board, table = club.records.board(table_id), club.records.hosted(table_id).table
        message = club.discord.messages.get(board.message_id)
        if board.obstacle or (message and (message.deleted or message.channel.gone)):
            with suppress(TimeoutError):
                await club.discord.send(command(*_someone(club, table), "board", game=str(table_id))).reply()
    await _settle(club)


def _undelivered(case):
    """Checked before anyone moves again, since a new move would cover up a missing board."""
    return [("undelivered", f"{case.table.title}: {text}") for text in audit.undelivered(case)]


async def _try_again(club):
    """Someone who is up makes a move in every game. Gives the positions from before."""
    playing = [
        club.records.hosted(each) for each in club.records.column("SELECT id FROM tables WHERE open = 1")
    ]
    playing = [each for each in playing if each.started]
    await asyncio.gather(*(_move(club, each) for each in playing))
    await _settle(club)
    return {each.table.id: each.match.position for each in playing}


async def _move(club, hosted):
    table, seat = hosted.table, hosted.match.to_act[0]
    if person := table.seats[seat].person:
        user, step = User(person.id, person.name), hosted.match.legal(seat)[0]
        typed = command(
            user, club.discord.channel(table.place.server_id), "move", move=step, game=str(table.id)
        )
        with suppress(TimeoutError):
            await club.discord.send(typed).reply()
            for confirm in taps(user, typed.private, "confirm"):
                await club.discord.send(confirm).reply()


def _told(exchange):
    replies = [look.content for look in exchange.replies]
    return f"{exchange.id} {exchange.user.name} {exchange.action or exchange.options} {replies}\n"


def tracebacks(log):
    """Every fault here is one that the bot should expect, so none may end in a traceback."""
    records = re.split(r"\n(?=\d{4}-\d\d-\d\d )", log)
    return [each for each in records if "Traceback" in each]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--parties", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--computers", type=float, default=0.2, help="their share of the free seats")
    parser.add_argument(
        "--keep", type=Path, help="an empty folder in which to leave the database and the logs"
    )
    parser.add_argument("--postgres", action="store_true", help="two processes on a temporary PostgreSQL")
    given, began = parser.parse_args(), time.monotonic()
    if given.keep:
        given.keep.mkdir(parents=True, exist_ok=True)
        if any(given.keep.iterdir()):
            parser.error(f"{given.keep} is not empty, and an earlier run's games would spoil the checks.")
    with (
        tempfile.TemporaryDirectory() as temporary,
        Postgres(durable=True) if given.postgres else nullcontext() as server,
    ):
        folder = given.keep or Path(temporary)
        report = asyncio.run(
            run(folder, given.kills, given.parties, given.seed, None, given.computers, server)
        )
    for title, counts in (("Fault", dict(sorted(report.struck.items()))), ("Checked", report.checked)):
        print(f"| {title} | Count |\n| --- | ---: |")
        print(*(f"| {name} | {count:,} |" for name, count in counts.items()), "", sep="\n")
    print(*(f"{check}: {text}" for check, text in report.findings), sep="\n")
    print(f"{len(report.findings)} findings, with seed {given.seed}, in {time.monotonic() - began:.0f} s")
    return bool(report.findings)


if __name__ == "__main__":
    sys.exit(main())
