"""What has been delivered."""

import msgspec

from bot.model import Board
from bot.storage.database import Connection, Database
from bot.storage.tables import dumps


async def load(db: Database, table_id: int) -> Board:
    rows = await db.read("SELECT doc FROM boards WHERE table_id = ?", table_id)
    return msgspec.json.decode(rows[0][0], type=Board) if rows else Board(table_id)


async def save(db: Database, board: Board) -> None:
    async def job(writer: Connection) -> None:
        await writer.execute_fetchall(
            "INSERT OR REPLACE INTO boards VALUES (?, ?)", (board.table_id, dumps(board))
        )
        await writer.execute_fetchall(
            "DELETE FROM owed WHERE table_id = ? AND revision <= ?", (board.table_id, board.revision)
        )

    await db.write(job)
