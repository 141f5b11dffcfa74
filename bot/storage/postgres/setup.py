"""The version of a PostgreSQL database, and its migration."""

import logging

from bot.storage import schema
from bot.storage.errors import DatabaseError
from bot.storage.postgres import dialect
from bot.storage.postgres.connection import PostgresConnection

log = logging.getLogger(__name__)

_BOOKKEEPING = """
CREATE TABLE parlor_version (version integer NOT NULL);
INSERT INTO parlor_version VALUES (0);
CREATE TABLE parlor_claims (
    id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    first_shard integer NOT NULL,
    last_shard integer NOT NULL,
    shard_count integer NOT NULL,
    receipt bigint NOT NULL
);
"""
_TABLES = """
SELECT relname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
WHERE nspname = current_schema() AND relkind = 'r'
AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
"""
"""Not those of extensions, which a hosting platform may have installed."""


async def version(db: PostgresConnection, name: str) -> int:
    """0 for an empty database. It only reads, so that one which is refused stays untouched."""
    ((encoding,),) = await db.run("SHOW server_encoding")
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise DatabaseError(f"{name} is in {encoding}, which cannot hold every name. Create it in UTF8.")
    tables = {table for (table,) in await db.run(_TABLES)}
    if not tables:
        return 0
    if "parlor_version" not in tables:
        raise DatabaseError(f"{name} holds some other program's tables. Give Parlor a database of its own.")
    ((found,),) = await db.run("SELECT version FROM parlor_version")
    schema.refuse_if_newer(name, found)
    return int(found)


async def migrate(db: PostgresConnection, found: int) -> None:
    """In the caller's transaction, so that a failure leaves the version that was found."""
    scripts = schema.migrations()
    if 0 < found < len(scripts):
        log.info("Migrating the database from version %d", found)
    if not found:
        await db.script(_BOOKKEEPING)
    for script in scripts[found:]:
        await db.script(f"{dialect.migration(script)}\nUPDATE parlor_version SET version = version + 1")
