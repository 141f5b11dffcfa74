"""The one place that decides who may be pinged. No message pings anyone else."""

from collections.abc import Mapping

from bot.model.game import HostedGame
from bot.model.settings import UserSettings
from bot.services.clock import Clock
from bot.storage.store import Store


class Pings:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock

    async def allowed(self, wanted: Mapping[int, bool]) -> tuple[int, ...]:
        """Those whose settings allow a ping now. `wanted` says, by user id, whether it is a reminder."""
        settings = await self._store.people.settings(wanted)
        return tuple(each for each, reminder in wanted.items() if self._wants(settings[each], reminder))

    async def for_board(self, game: HostedGame, last_post: int) -> tuple[int, ...]:
        """Those whom a game has asked for since the post with this number."""
        table = game.table
        wanted = {s.person.id: s.clock.reminded for s in table.seats if s.person and s.ping_in > last_post}
        if table.offer and table.offer.post > last_post:
            wanted[table.offer.to.id] = False
        if not last_post:
            wanted |= {person.id: False for person in table.lobby.invited}
        return await self.allowed(wanted)

    def _wants(self, settings: UserSettings, reminder: bool) -> bool:
        wanted = settings.pings == "all" or (reminder and settings.pings == "reminders")
        return wanted and not settings.quiet_for(self._clock.wall())
