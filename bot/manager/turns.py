"""A person's moves: typed, tapped on the board, or drafted in the private panel."""

import math
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from bot.manager.actor import Actor
from bot.manager.errors import BadMove, Refusal, Stale
from bot.manager.tables import Tables
from bot.model import Draft, Sitting
from bot.storage import people
from bot.storage import tables as stored
from rules.errors import MoveError
from rules.game import Event
from rules.kit.prose import count
from rules.line import Line
from rules.log import events_for
from rules.menu import Menu
from rules.step import END, Step


@dataclass(frozen=True)
class Panel:
    """What one person sees of a game in private."""

    sitting: Sitting
    seat: int | None
    line: Line[Any] | None = None
    """Their draft, while they are up."""
    words: Step = ()
    """The start of the step that they are picking."""
    played: tuple[Event, ...] | None = None
    """What came of the move that they have just made."""

    @property
    def mark(self) -> int:
        """Tells one draft from another, so that a second tap on the same button is not a second choice."""
        return zlib.crc32(repr(self.line.steps).encode()) if self.line else 0


@dataclass(frozen=True)
class Tap:
    """Where a button was drawn. Nothing in it is trusted."""

    table_id: int
    position: int
    mark: int = 0


async def panel(tables: Tables, actor: Actor, table_id: int) -> Panel:
    sitting = await tables.get(table_id, actor)
    if not sitting.started:
        actor.seat_in(sitting)
    return await _panel(tables, sitting, sitting.table.seat_of(actor.id))


async def typed(tables: Tables, actor: Actor, table_id: int, text: str, position: int | None = None) -> Panel:
    """`position` is where the game stood when the move was typed, if that was a while ago."""
    async with tables.locked(table_id, actor) as sitting:
        seat = actor.playing_in(sitting)
        if position not in (None, sitting.match.position):
            raise Stale
        with _refused(sitting):
            line = Line.begin(sitting.match, seat).then_line(text, sitting.table.names)
        if sitting.live and len(line.steps) > 1:
            raise BadMove("In a live game everyone gets one action at a time.", sitting.table)
        if line.steps == (END,):  # With a draft open, this would throw the turn away.
            drafting = await _panel(tables, sitting, seat)
            if drafting.line and drafting.line.steps:
                return drafting
        return await _play_unless_warned(tables, actor, sitting, line)


async def tapped(tables: Tables, actor: Actor, tap: Tap, step: Step) -> Panel:
    """A whole step, from a button on the public board."""
    async with tables.locked(tap.table_id, actor) as sitting:
        seat = _fresh(sitting, actor, tap, step)
        with _refused(sitting):
            line = Line.begin(sitting.match, seat)
            line = line.then(step) if step in sitting.match.steps(seat) else line.then_typed(" ".join(step))
        return await _play_unless_warned(tables, actor, sitting, line)


async def pick(tables: Tables, actor: Actor, tap: Tap, words: Step) -> Panel:
    """A choice in the panel. It goes down a level, or completes a step of the draft."""
    async with tables.locked(tap.table_id, actor) as sitting:
        line = await _draft_tapped(tables, sitting, actor, tap, words)
        menu = Menu.of(line.preview, line.seat)
        steps = [] if line.steps and line.closed else menu.under(words)
        if not steps:
            raise Stale
        if steps != [words]:
            return Panel(sitting, line.seat, line, words)
        longer = line.then(words)
        seen = longer.warning == line.warning or not longer.warning
        trusting = longer.closed and not (await people.settings_of(tables.db, actor.id)).confirm
        no_choice = not line.steps and len(menu.steps) == 1
        if sitting.live or (seen and (words == END or trusting or no_choice)):
            return await _play(tables, actor, sitting, longer)
        return await _keep(tables, sitting, longer)


async def back(tables: Tables, actor: Actor, tap: Tap) -> Panel:
    """Take the last step off the draft, and show the level that it was picked on."""
    async with tables.locked(tap.table_id, actor) as sitting:
        line = await _draft_tapped(tables, sitting, actor, tap)
        if not line.steps:
            raise Stale
        shorter = _replayed(sitting, line.seat, line.steps[:-1])
        menu, last = Menu.of(shorter.preview, line.seat), line.steps[-1]
        await _keep(tables, sitting, shorter)
        return Panel(sitting, line.seat, shorter, menu.back(last) if last in menu.steps else ())


async def confirm(tables: Tables, actor: Actor, tap: Tap) -> Panel:
    async with tables.locked(tap.table_id, actor) as sitting:
        line = await _draft_tapped(tables, sitting, actor, tap)
        if not line.steps:
            raise Stale
        return await _play(tables, actor, sitting, line)


@contextmanager
def _refused(sitting: Sitting) -> Iterator[None]:
    try:
        yield
    except MoveError as error:
        raise BadMove(error.template, sitting.table) from None


def _fresh(sitting: Sitting, actor: Actor, tap: Tap, words: Step = ()) -> int:
    """The seat that tapped, if its present decision was already open when the button was drawn."""
    if sitting.table.status == "finished":
        raise Stale
    seat, match = actor.playing_in(sitting), sitting.match
    if not match.opened[seat] <= tap.position <= match.position:
        raise Stale
    if sitting.live:
        since = [entry for entry in match.log if entry.position > tap.position]
        touched = {place for event in events_for(since, seat) for place in event.places}
        if len(since) < match.position - tap.position or not touched.isdisjoint(words):
            raise Stale
    return seat


async def _draft_tapped(
    tables: Tables, sitting: Sitting, actor: Actor, tap: Tap, words: Step = ()
) -> Line[Any]:
    present = await _panel(tables, sitting, _fresh(sitting, actor, tap, words))
    if present.line is None or present.mark != tap.mark:
        raise Stale
    return present.line


async def _panel(tables: Tables, sitting: Sitting, seat: int | None) -> Panel:
    if seat is None or not _may_move(sitting, seat):
        return Panel(sitting, seat)
    draft = await stored.draft(tables.db, sitting.table.id, seat)
    steps = draft.steps if draft and draft.opened == sitting.match.opened[seat] else ()
    return Panel(sitting, seat, _replayed(sitting, seat, steps))


def _may_move(sitting: Sitting, seat: int) -> bool:
    return seat in sitting.match.to_act and sitting.table.seats[seat].present


def _replayed(sitting: Sitting, seat: int, steps: tuple[Step, ...]) -> Line[Any]:
    """As much of a draft as is still legal: in simultaneous play, others may have moved since."""
    line = Line.begin(sitting.match, seat)
    for step in steps:
        if line.final or line.turn_over:
            break
        try:
            line = line.then(line.parser().read(line.base.game.spell(step)))
        except MoveError:
            break
    return line


async def _keep(tables: Tables, sitting: Sitting, line: Line[Any]) -> Panel:
    draft = Draft(sitting.match.opened[line.seat], line.steps)
    await stored.save_draft(tables.db, sitting.table.id, line.seat, draft)
    return Panel(sitting, line.seat, line)


async def _play_unless_warned(tables: Tables, actor: Actor, sitting: Sitting, line: Line[Any]) -> Panel:
    warned_before = line.base.game.warning(line.base.view(line.seat), line.seat)
    if line.warning and (line.closed or not warned_before):
        return await _keep(tables, sitting, line)
    return await _play(tables, actor, sitting, line)


async def _play(tables: Tables, actor: Actor, sitting: Sitting, line: Line[Any]) -> Panel:
    seat, now = line.seat, tables.clock.now()
    wait = sitting.table.seats[seat].ready_at - now
    # A wait longer than the pause only means that a crash has set the clock back.
    if sitting.live and 0 < round(wait, 3) <= tables.config.cooldown_seconds:
        raise Refusal(
            f"Everyone gets the same pause between actions. Go again in {count(math.ceil(wait), 'second')}."
        )
    match = line.played().settled()
    ready_at = now + tables.config.cooldown_seconds if sitting.live else 0
    table = sitting.table.with_seat(
        seat, misses=0, covered=False, last_step=match.position, ready_at=ready_at
    )
    after = await tables.commit(sitting, replace(table, unattended=0), match, actor=actor, mover=seat)
    events = events_for([entry for entry in match.log if entry.position > sitting.match.position], seat)
    return Panel(after, seat, Line.begin(match, seat) if _may_move(after, seat) else None, played=events)
