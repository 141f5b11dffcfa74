"""Posts the day's puzzle in the servers that have asked for it."""

import logging

from bot.background.delivery import Transport, Unreachable
from bot.background.tasks import Jobs, Tasks
from bot.model.place import ServerId
from bot.services.puzzles import Puzzles, daily_puzzle
from bot.storage.store import Store

log = logging.getLogger(__name__)


class DailyPuzzle:
    """A post that cannot reach its channel is skipped for the day. Any other failure is tried again."""

    def __init__(self, puzzles: Puzzles, store: Store, transport: Transport, tasks: Tasks) -> None:
        self._puzzles, self._store, self._transport = puzzles, store, transport
        self._posting = Jobs("The daily puzzle of server", tasks, self._post, urgent_slots=1, routine_slots=1)

    async def start(self, server_id: ServerId, channel_id: int) -> None:
        await self._store.write(lambda session: session.puzzles.post_in(server_id, channel_id))
        self._posting.wake(server_id)

    async def stop(self, server_id: ServerId) -> None:
        await self._store.write(lambda session: session.puzzles.stop_posting(server_id))

    async def post_what_is_due(self) -> None:
        for server_id in await self._store.puzzles.servers_due(self._puzzles.today):
            self._posting.wake(server_id, urgent=False)

    async def _post(self, server_id: int) -> None:
        day = self._puzzles.today
        place = await self._store.puzzles.place_due(ServerId(server_id), day)
        if place is None:
            return
        try:
            await self._transport.post_puzzle(place, await daily_puzzle(day), day)
        except Unreachable as error:
            log.info("The daily puzzle cannot be posted in channel %d: %s", place.channel_id, error)
        await self._store.write(lambda session: session.puzzles.note_posted(place, day))
