"""Tournaments, their members' trophies, and organisers' drafts."""

from typing import NamedTuple

import msgspec

from bot.model.place import ServerId
from bot.storage.errors import Unreadable
from bot.storage.sql import Queries, dumps
from bot.tournaments import rounds, standings
from bot.tournaments.hosted import Draft, HostedTournament


class Due(NamedTuple):
    tournament_id: int
    owing: int
    """1 if it has a change that has not been shown."""
    opens_at: float | None
    """A Unix time."""
    due_at: float | None
    """On the bot's clock."""


class TournamentQueries(Queries):
    async def new_id(self, server_id: ServerId) -> int:
        """Reserve a row for `save` to fill in the same transaction."""
        await self._note_server(server_id)
        sql = "INSERT INTO tournaments (guild_id, doc) VALUES (?1, '') RETURNING id"
        return int((await self._column(sql, server_id))[0])

    async def save(self, before: HostedTournament | None, after: HostedTournament) -> None:
        tournament, due = after.tournament, rounds.due_at(after.tournament)
        times = (due, None) if tournament.before_start else (None, due)
        await self._db.run(
            """UPDATE tournaments SET open = ?2, settled = ?3, owing = ?4, opens_at = ?5, due_at = ?6,
            doc = ?7 WHERE id = ?1""",
            after.id,
            int(tournament.open),
            int(after.settled),
            int(after.owes_message),
            *(None if time is None else float(time) for time in times),
            dumps(after),
        )
        if before and (before.tournament, before.organiser_id) == (tournament, after.organiser_id):
            return
        old, new = _members(before) if before else {}, _members(after)
        if gone := [(after.id, user_id) for user_id in old.keys() - new.keys()]:
            sql = "DELETE FROM tournament_members WHERE tournament_id = ?1 AND user_id = ?2"
            await self._db.run_many(sql, gone)
        if changed := [(after.id, *member) for member in new.items() - old.items()]:
            await self._db.run_many(
                """INSERT INTO tournament_members VALUES (?1, ?2, ?3)
                ON CONFLICT (tournament_id, user_id) DO UPDATE SET trophy = ?3""",
                changed,
            )

    async def load(self, tournament_id: int) -> HostedTournament | None:
        """Raises `Unreadable` for a damaged one."""
        sql = "SELECT doc FROM tournaments WHERE id = ?1"
        try:
            return await self._document(HostedTournament, sql, tournament_id)
        except msgspec.MsgspecError as error:
            raise Unreadable(str(error)) from error

    async def delete(self, tournament_id: int) -> None:
        await self._db.run("DELETE FROM tournaments WHERE id = ?1", tournament_id)

    async def in_server(self, server_id: ServerId, *, open: bool, most: int) -> list[int]:
        """The newest first."""
        sql = "SELECT id FROM tournaments WHERE guild_id = ?1 AND open = ?2 ORDER BY id DESC LIMIT ?3"
        return await self._column(sql, server_id, int(open), most)

    async def naming(self, user_id: int) -> list[int]:
        sql = "SELECT tournament_id FROM tournament_members WHERE user_id = ?1 ORDER BY tournament_id"
        return await self._column(sql, user_id)

    async def trophies(self, server_id: ServerId, user_id: int, most: int) -> dict[int, int]:
        """A person's ranks by tournament, the newest first."""
        rows = await self._db.run(
            """SELECT id, trophy FROM tournament_members JOIN tournaments ON id = tournament_id
            WHERE user_id = ?1 AND guild_id = ?2 AND trophy IS NOT NULL ORDER BY id DESC LIMIT ?3""",
            user_id,
            server_id,
            most,
        )
        return {row[0]: row[1] for row in rows}

    async def unsettled(self) -> list[Due]:
        """Those of this process that are open, or that still owe something."""
        rows = await self._db.run(
            f"""SELECT id, owing, opens_at, due_at FROM tournaments
            WHERE settled = 0 AND {self._own()} ORDER BY id"""
        )
        return [Due(*row) for row in rows]

    async def draft(self, server_id: ServerId, user_id: int) -> Draft | None:
        sql = "SELECT doc FROM tournament_drafts WHERE user_id = ?1 AND guild_id = ?2"
        return await self._document(Draft, sql, user_id, server_id)

    async def drafts_of(self, user_id: int) -> list[msgspec.Raw]:
        sql = "SELECT doc FROM tournament_drafts WHERE user_id = ?1 ORDER BY guild_id"
        return [msgspec.Raw(doc.encode()) for doc in await self._column(sql, user_id)]

    async def save_draft(self, server_id: ServerId, user_id: int, draft: Draft) -> None:
        await self._note_server(server_id)
        await self._db.run(
            """INSERT INTO tournament_drafts VALUES (?1, ?2, ?3)
            ON CONFLICT (user_id, guild_id) DO UPDATE SET doc = ?3""",
            user_id,
            server_id,
            dumps(draft),
        )

    async def delete_draft(self, server_id: ServerId, user_id: int) -> None:
        sql = "DELETE FROM tournament_drafts WHERE user_id = ?1 AND guild_id = ?2"
        await self._db.run(sql, user_id, server_id)

    async def forget_drafts(self, user_id: int) -> None:
        await self._db.run("DELETE FROM tournament_drafts WHERE user_id = ?1", user_id)

    async def forget_server(self, server_id: ServerId) -> None:
        await self._db.run("DELETE FROM tournaments WHERE guild_id = ?1", server_id)
        await self._db.run("DELETE FROM tournament_drafts WHERE guild_id = ?1", server_id)


def _members(hosted: HostedTournament) -> dict[int, int | None]:
    """Everyone whom it names, with their trophy."""
    ranks = {row.player: row.rank for row in standings.podium(hosted.tournament)}
    members: dict[int, int | None] = {hosted.organiser_id: None} if hosted.organiser_id else {}
    entrants = enumerate(hosted.tournament.entrants)
    return members | {each.user_id: ranks.get(player) for player, each in entrants if each.user_id}
