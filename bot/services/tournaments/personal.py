"""What tournaments store about a person, and its removal."""

from functools import partial

from msgspec.structs import replace

from bot.services.clock import Clock
from bot.services.tournaments.records import NoSuchTournament, Tournaments
from bot.storage.store import Store
from bot.tournaments import entries, standings
from bot.tournaments.hosted import HostedTournament


class TournamentData:
    def __init__(self, tournaments: Tournaments, store: Store, clock: Clock) -> None:
        self._tournaments, self._store, self._clock = tournaments, store, clock

    async def export(self, user_id: int) -> dict[str, object]:
        found = await self._tournaments.readable(await self._store.tournaments.naming(user_id), None)
        return {
            "tournaments": [_exported(hosted, user_id) for hosted in found],
            "tournament_drafts": await self._store.tournaments.drafts_of(user_id),
        }

    async def forget(self, user_id: int) -> None:
        """Withdraws them. A tournament that cannot be read has to go whole."""
        for tournament_id in await self._store.tournaments.naming(user_id):
            try:
                await self._tournaments.update(tournament_id, None, partial(self._without, user_id))
            except NoSuchTournament:
                await self._delete(tournament_id)
        await self._store.write(lambda session: session.tournaments.forget_drafts(user_id))

    async def _delete(self, tournament_id: int) -> None:
        await self._store.write(lambda session: session.tournaments.delete(tournament_id))

    def _without(self, user_id: int, hosted: HostedTournament) -> HostedTournament:
        hosted = hosted.with_tournament(entries.forget(hosted.tournament, user_id, self._clock.now()))
        owed = [
            replace(each, user_ids=tuple(i for i in each.user_ids if i != user_id))
            for each in hosted.outbox.owed
        ]
        organiser_id = None if hosted.organiser_id == user_id else hosted.organiser_id
        return replace(hosted, organiser_id=organiser_id).with_outbox(owed=tuple(owed))


def _exported(hosted: HostedTournament, user_id: int) -> dict[str, object]:
    tournament, player = hosted.tournament, hosted.tournament.player_of(user_id)
    facts: dict[str, object] = {
        "id": hosted.id,
        "guild_id": hosted.place.server_id,
        "plan": tournament.plan if hosted.organiser_id == user_id else replace(tournament.plan, zone="UTC"),
        "status": tournament.status,
        "organiser": hosted.organiser_id == user_id,
    }
    if player is not None:
        facts["entry"] = tournament.entrants[player]
    for row in standings.standings(tournament):
        if row.player == player:
            facts |= {"rank": row.rank, "points": float(row.points)}
    return facts
