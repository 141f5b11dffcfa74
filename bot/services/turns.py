"""A person's moves: typed, tapped on the board, or drafted in the private panel."""

import math
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bot.config import Config
from bot.model.game import Draft, HostedGame
from bot.services.actor import Actor
from bot.services.clock import Clock
from bot.services.errors import BadMove, Refusal, Stale, refusing
from bot.services.games import Games
from bot.services.queued_steps import moved_by_person
from bot.storage.store import Store
from rules.errors import MoveError
from rules.kit.prose import count
from rules.line import Line
from rules.log import Entry, events_for
from rules.match import Match
from rules.menu import Menu
from rules.step import END, Step

_ONE_ACTION = "In a live game everyone gets one action at a time."


@dataclass(frozen=True)
class Panel:
    """What one person sees of a game in private."""

    game: HostedGame
    seat: int | None
    line: Line[Any] | None = None
    """Their draft, while they are up."""
    words: Step = ()
    """The start of the step that they are picking."""
    played: tuple[Entry[Any], ...] | None = None
    """What came of the move that they have just made."""

    @property
    def checksum(self) -> int:
        """Tells one draft from another, so that a second tap on the same button is not a second choice."""
        return zlib.crc32(repr(self.line.steps).encode()) if self.line else 0

    @property
    def played_in_public(self) -> bool:
        """Whether they have just moved, and learnt nothing that the public board does not tell."""
        return self.played is not None and all(e.to is None for e in events_for(self.played, self.seat))


@dataclass(frozen=True)
class Tap:
    """Where a button was drawn. Nothing in it is trusted."""

    table_id: int
    position: int
    checksum: int = 0


class Turns:
    def __init__(self, games: Games, store: Store, clock: Clock, config: Config) -> None:
        self._games, self._store, self._clock, self._cooldown = games, store, clock, config.cooldown_seconds

    async def panel(self, actor: Actor, table_id: int) -> Panel:
        game = await self._games.get(table_id, actor)
        if not game.started:
            actor.seat_in(game)
        return await self._panel(game, game.table.seat_of(actor.id))

    async def typed(self, actor: Actor, table_id: int, text: str, position: int | None = None) -> Panel:
        """`position` is where the game stood when the move was typed, if that was a while ago."""
        async with self._games.locked(table_id, actor) as game:
            seat = actor.playing_in(game)
            if position not in (None, game.match.position):
                raise Stale
            with refusing(game.table, BadMove):
                line = Line.begin(game.match, seat).then_line(text, game.table.names)
            if game.real_time and len(line.steps) > 1:
                raise BadMove(_ONE_ACTION, game.table)
            if line.steps == (END,):  # With a draft open, this would throw the turn away.
                drafting = await self._panel(game, seat)
                if drafting.line and drafting.line.steps:
                    return drafting
            return await self._play_unless_warned(actor, game, line)

    async def tapped(self, actor: Actor, tap: Tap, step: Step) -> Panel:
        """A whole step, from a button on the public board. It never throws a draft away."""
        async with self._games.locked(tap.table_id, actor) as game:
            seat = _seat_if_fresh(game, actor, tap, step)
            with refusing(game.table, BadMove):
                line = Line.begin(game.match, seat)
                line = line.then(step) if step in game.match.steps(seat) else line.then_line(" ".join(step))
            draft = (await self._panel(game, seat)).line
            if draft and draft.steps and draft.steps != line.steps:
                fits = draft.may_go_on and step in draft.preview.steps(seat)
                return await self._keep(game, draft.then(step) if fits else draft)
            return await self._play_unless_warned(actor, game, line)

    async def pick(self, actor: Actor, tap: Tap, words: Step) -> Panel:
        """A choice in the panel. It goes down a level, or completes a step of the draft."""
        async with self._games.locked(tap.table_id, actor) as game:
            line = await self._draft_tapped(game, actor, tap, words)
            menu = Menu.of(line.preview, line.seat)
            steps = [] if line.steps and line.closed else menu.under(words)
            if not steps:
                words = _respelled(line, words)
            elif steps != [words]:
                return Panel(game, line.seat, line, words)
            longer = line.then(words)
            no_new_warning = longer.warning == line.warning or not longer.warning
            unconfirmed = longer.closed and not (await self._store.people.settings_of(actor.id)).confirm
            no_choice = not line.steps and len(menu.steps) == 1
            if game.real_time or (no_new_warning and (words == END or unconfirmed or no_choice)):
                return await self._play(actor, game, longer)
            return await self._keep(game, longer)

    async def back(self, actor: Actor, tap: Tap) -> Panel:
        """Take the last step off the draft, and show the level that it was picked on."""
        async with self._games.locked(tap.table_id, actor) as game:
            line = await self._draft_tapped(game, actor, tap)
            if not line.steps:
                raise Stale
            shorter = replayed(game.match, line.seat, line.steps[:-1])
            menu, last = Menu.of(shorter.preview, line.seat), line.steps[-1]
            await self._keep(game, shorter)
            return Panel(game, line.seat, shorter, menu.back(last) if last in menu.steps else ())

    async def draft(self, actor: Actor, table_id: int, make: Callable[[Match[Any], int], Line[Any]]) -> Panel:
        """Replace the person's draft with the line that `make` gives for the match and their seat."""
        async with self._games.locked(table_id, actor) as game:
            seat = actor.playing_in(game)
            if game.real_time:
                raise Refusal(_ONE_ACTION)
            with refusing(game.table):
                return await self._keep(game, make(game.match, seat))

    async def confirm(self, actor: Actor, tap: Tap) -> Panel:
        async with self._games.locked(tap.table_id, actor) as game:
            line = await self._draft_tapped(game, actor, tap)
            if not line.steps:
                raise Stale
            return await self._play(actor, game, line)

    async def _draft_tapped(self, game: HostedGame, actor: Actor, tap: Tap, words: Step = ()) -> Line[Any]:
        present = await self._panel(game, _seat_if_fresh(game, actor, tap, words))
        if present.line is None or present.checksum != tap.checksum:
            raise Stale
        return present.line

    async def _panel(self, game: HostedGame, seat: int | None) -> Panel:
        if seat is None or not _may_move(game, seat):
            return Panel(game, seat)
        draft = await self._store.games.draft(game.table.id, seat)
        steps = draft.steps if draft and draft.opened == game.match.opened[seat] else ()
        return Panel(game, seat, replayed(game.match, seat, steps))

    async def _keep(self, game: HostedGame, line: Line[Any]) -> Panel:
        draft = Draft(game.match.opened[line.seat], line.steps)
        await self._store.write(lambda session: session.games.save_draft(game.table.id, line.seat, draft))
        return Panel(game, line.seat, line)

    async def _play_unless_warned(self, actor: Actor, game: HostedGame, line: Line[Any]) -> Panel:
        warned_before = line.base.game.warning(line.base.view(line.seat), line.seat)
        if line.warning and (line.closed or not warned_before):
            return await self._keep(game, line)
        return await self._play(actor, game, line)

    async def _play(self, actor: Actor, game: HostedGame, line: Line[Any]) -> Panel:
        seat, now = line.seat, self._clock.now()
        wait = game.table.seats[seat].clock.ready_at - now
        # A wait longer than the pause only means that a crash has set the clock back.
        if game.real_time and 0 < round(wait, 3) <= self._cooldown:
            seconds = count(math.ceil(wait), "second")
            raise Refusal(f"Everyone gets the same pause between actions. Go again in {seconds}.")
        match = line.played().settled()
        ready_at = now + self._cooldown if game.real_time else 0
        table = game.table.with_seat_clock(seat, ready_at=ready_at).with_plans(seat, dropped=())
        table = moved_by_person(table, seat, match.position)
        after = await self._games.commit(game, table, match, actor=actor, mover=seat)
        played = after.match.entries_after(game.match.position)
        next_line = Line.begin(after.match, seat) if _may_move(after, seat) else None
        return Panel(after, seat, next_line, played=played)


def _seat_if_fresh(game: HostedGame, actor: Actor, tap: Tap, words: Step = ()) -> int:
    """The seat that tapped, if its present decision was already open when the button was drawn."""
    if game.started and not game.table.open:
        raise Stale
    seat, match = actor.playing_in(game), game.match
    if not match.opened[seat] <= tap.position <= match.position:
        raise Stale
    if game.real_time:
        since = match.entries_after(tap.position)
        touched = {place for event in events_for(since, seat) for place in event.places}
        if len(since) < match.position - tap.position or not touched.isdisjoint(words):
            raise Stale
    return seat


def _respelled(line: Line[Any], words: Step) -> Step:
    """The step that an older version's button means, if a game has come to spell it differently."""
    if not (line.steps and line.closed):
        with suppress(MoveError):
            return line.parser().read(" ".join(words))
    raise Stale


def _may_move(game: HostedGame, seat: int) -> bool:
    return seat in game.match.to_act and game.table.seats[seat].present


def replayed(match: Match[Any], seat: int, steps: tuple[Step, ...]) -> Line[Any]:
    """As much of a draft as is still legal: in simultaneous play, others may have moved since."""
    line = Line.begin(match, seat)
    for step in steps:
        if not line.may_go_on:
            break
        try:
            line = line.then(line.parser().read(line.base.game.spell(step)))
        except MoveError:
            break
    return line
