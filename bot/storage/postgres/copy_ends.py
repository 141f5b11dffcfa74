"""A PostgreSQL database as the source or the target of a copy."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.model.shards import ALL_SHARDS
from bot.storage import locations, schema
from bot.storage.errors import DatabaseError
from bot.storage.postgres import claims, setup
from bot.storage.postgres.connection import PostgresConnection, connected
from bot.storage.schema import TableLayout

_SEQUENCE = "pg_get_serial_sequence(?1, ?2)::regclass"


class PostgresEnd:
    def __init__(self, db: PostgresConnection) -> None:
        self.db = db

    async def last_number(self, table: TableLayout) -> int:
        ((number,),) = await self.db.run(
            f"SELECT pg_sequence_last_value({_SEQUENCE})", table.name, *table.key
        )
        return int(number or 0)

    async def set_last_number(self, table: TableLayout, number: int) -> None:
        await self.db.run(f"SELECT setval({_SEQUENCE}, ?3)", table.name, *table.key, number)


@asynccontextmanager
async def source(url: str) -> AsyncIterator[PostgresEnd]:
    name = locations.without_passwords(url)
    async with connected(url) as db, claims.gate(db, name):
        version = await setup.version(db, name)
        if not version:
            raise DatabaseError(f"{name} is empty, so there is nothing to copy.")
        if other := await claims.rival(db, ALL_SHARDS):
            raise DatabaseError(f"Parlor is running on {name}, with {other}. Stop it first.")
        if version < len(schema.migrations()):
            raise DatabaseError(f"{name} has an older version. Start Parlor on it once, to migrate it.")
        yield PostgresEnd(db)


@asynccontextmanager
async def target(url: str) -> AsyncIterator[PostgresEnd]:
    """It is all one transaction, the making of the tables included."""
    name = locations.without_passwords(url)
    async with connected(url) as db, claims.gate(db, name):
        if version := await setup.version(db, name):
            await claims.clear(db, name)
        await setup.migrate(db, version)
        await db.run(f"DELETE FROM {schema.OWN_FACTS}")
        tables = [table.name for table in schema.tables()]
        for table in tables:
            if await db.run(f"SELECT 1 FROM {table} LIMIT 1"):
                raise DatabaseError(f"{name} holds data already. Copy to a new database.")
        yield PostgresEnd(db)
        await db.script(f"ANALYZE {', '.join(tables)}")
