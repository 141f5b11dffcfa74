"""Which game a command means."""

import re

from bot.manager.actor import Actor
from bot.manager.agreements import has_left
from bot.manager.errors import Refusal, WhichGame
from bot.manager.tables import Tables
from bot.model import Sitting
from bot.storage import lookups
from rules.errors import SetupError
from rules.registry import find


def is_up(sitting: Sitting, user_id: int) -> bool:
    seat = sitting.table.seat_of(user_id)
    return seat is not None and sitting.table.seats[seat].present and seat in sitting.match.to_act


async def mine(tables: Tables, actor: Actor, *, open: bool = True, most: int = 200) -> list[Sitting]:
    return await tables.each(await lookups.of_user(tables.db, actor.id, actor.guild_id, open=open, most=most))


async def around(tables: Tables, actor: Actor, *, open: bool = True) -> list[Sitting]:
    """One's own started games, then the others in this channel."""
    here = await tables.each(await lookups.in_channel(tables.db, actor.channel_id, open=open))
    both = [*await mine(tables, actor, open=open, most=200 if open else 25), *here]
    return [each for each in {each.table.id: each for each in both}.values() if each.started]


async def to_play(tables: Tables, actor: Actor, named: str | None, *, moving: bool = False) -> int:
    """A game of one's own. For a move, being up in only one of several settles it."""
    if table_id := number_in(named):
        return table_id
    own = _of_kind(await mine(tables, actor), named)
    playing = [each for each in own if each.started]
    if not playing:
        lobby = " Yours is still a lobby: press **Start** there." if own else " `/play` starts one."
        raise Refusal(f"You are not playing {'that' if named else 'a'} game on this server.{lobby}")
    fitting = _nearest(playing, actor)
    fitting = [each for each in fitting if not has_left(each, actor.id)] or fitting
    return _only([each for each in fitting if moving and is_up(each, actor.id)] or fitting)


async def to_watch(
    tables: Tables, actor: Actor, named: str | None, *, finished_first: bool = False, lobbies: bool = False
) -> int:
    """Anyone's game in this channel, or one's own anywhere; failing that, the latest that has finished."""
    if table_id := number_in(named):
        return table_id
    going = _nearest(_of_kind(await around(tables, actor), named), actor)
    if lobbies and not going:
        going = _nearest(_of_kind(await mine(tables, actor), named), actor)
    over = _nearest(_of_kind(await around(tables, actor, open=False), named), actor)
    if over and (finished_first or not going or (_is_here(over[0], actor) and not _is_here(going[0], actor))):
        return over[0].table.id
    if not going:
        raise Refusal("There is no such game here. `/play` starts one, and `/games` lists yours.")
    return _only([each for each in going if each.table.seat_of(actor.id) is not None] or going)


def number_in(named: str | None) -> int | None:
    """From `12`, `#12`, or a label such as `Launchpad 23 #12`."""
    found = re.search(r"(?:^\s*(?=\d+\s*$)|#)(\d{1,18})", named or "", re.ASCII)
    return int(found[1]) if found else None


def _of_kind(sittings: list[Sitting], named: str | None) -> list[Sitting]:
    try:
        slug = find(named).info.slug if named else None
    except SetupError as error:
        raise Refusal(f"{error} A game's number works too; `/games` lists yours.") from None
    return [each for each in sittings if slug in (None, each.table.slug)]


def _is_here(sitting: Sitting, actor: Actor) -> bool:
    return sitting.table.channel_id == actor.channel_id


def _nearest(sittings: list[Sitting], actor: Actor) -> list[Sitting]:
    here = [each for each in sittings if _is_here(each, actor)]
    return here or [each for each in sittings if each.table.home_id == actor.channel_id] or sittings


def _only(sittings: list[Sitting]) -> int:
    if len(sittings) > 1:
        raise WhichGame(sittings)
    return sittings[0].table.id
