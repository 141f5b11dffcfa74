"""What those who manage a server may do to a game."""

from msgspec.structs import replace

from bot.manager import handover
from bot.manager.actor import Actor
from bot.manager.errors import Refusal
from bot.manager.tables import Tables
from bot.model import Sitting


async def end(tables: Tables, actor: Actor, table_id: int) -> Sitting:
    """The game is called off, and counts in nobody's results."""
    async with tables.locked(table_id, actor) as sitting:
        _check_open(sitting)
        match = (
            sitting.match.ended("A moderator ended the game.", called_off=True) if sitting.started else None
        )
        table = handover.calling(sitting.table, []) if match else sitting.table
        table = replace(table, status="cancelled", proposal=None, offer=None)
        return await tables.commit(sitting, table, match, actor=actor)


async def move_here(tables: Tables, actor: Actor, table_id: int) -> Sitting:
    async with tables.locked(table_id, actor) as sitting:
        _check_open(sitting)
        here, table = actor.channel_id, handover.calling(sitting.table, [])
        table = replace(
            table, channel_id=here, home_id=actor.parent_id or here, fallback_id=here, wants_thread=False
        )
        return await tables.commit(sitting, table, actor=actor)


def _check_open(sitting: Sitting) -> None:
    if not sitting.table.open:
        raise Refusal(f"{sitting.table.title} is over already.")
