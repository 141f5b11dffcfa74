"""What `parlor doctor` asks a PostgreSQL database. It only reads, so it is safe while the bot runs."""

from dataclasses import dataclass, field

from bot.model.shards import Shards
from bot.storage import locations
from bot.storage.games import SET_ASIDE
from bot.storage.postgres import claims, setup
from bot.storage.postgres.connection import connected

_MAY_WRITE = """SELECT current_setting('transaction_read_only') = 'off'
    AND coalesce(has_schema_privilege(current_schema(), 'CREATE'), false)"""


@dataclass(frozen=True)
class Report:
    version: int
    writable: bool
    durable: bool
    """Whether the server flushes commits to its disk."""
    running: list[Shards] = field(default_factory=list)
    set_aside: dict[int, str] = field(default_factory=dict)


async def report(url: str) -> Report:
    async with connected(url) as db:
        version = await setup.version(db, locations.without_passwords(url))
        ((writable, durable),) = await db.run(f"{_MAY_WRITE}, current_setting('fsync') = 'on'")
        if not version:
            return Report(version, writable, durable)
        set_aside = {row[0]: row[1] for row in await db.run(SET_ASIDE)}
        return Report(version, writable, durable, await claims.running(db), set_aside)
