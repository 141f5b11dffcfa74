"""One sender a tournament, which keeps its message current and makes its announcements."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from bot.background.delivery import MessageGone, Transport, Unreachable
from bot.background.tasks import Jobs, Tasks
from bot.config import Config
from bot.services.clock import Clock
from bot.services.pings import Pings
from bot.services.tournaments.records import NoSuchTournament, Tournaments
from bot.storage.store import Store
from bot.tournaments.hosted import HostedTournament, TournamentNotice

log = logging.getLogger(__name__)

REMINDERS = ("check_in", "warning", "absent")

Change = Callable[[HostedTournament], HostedTournament]


class TournamentPosts:
    def __init__(
        self,
        tournaments: Tournaments,
        pings: Pings,
        store: Store,
        clock: Clock,
        config: Config,
        transport: Transport,
        tasks: Tasks,
    ) -> None:
        self._tournaments, self._pings, self._store, self._clock = tournaments, pings, store, clock
        self._transport, self._pause = transport, config.live_board_seconds
        self._senders = Jobs(
            "Delivery for tournament", tasks, self._deliver, urgent_slots=20, routine_slots=0
        )
        tournaments.listeners.append(self._senders.wake)

    async def _deliver(self, tournament_id: int) -> None:
        """Send one owed message. Storing that wakes this job again, for the next one."""
        with suppress(NoSuchTournament):
            hosted = await self._tournaments.get(tournament_id, None)
            if not (hosted.owes_message and self._tournaments.is_own(hosted)):
                return
            announcing = bool(hosted.outbox.owed) and hosted.outbox.message_id is not None
            try:
                change = await (self._announce(hosted) if announcing else self._show(hosted))
            except Unreachable as error:
                log.info("Tournament %d cannot be posted: %s", tournament_id, error)
                change = _if_not_moved(hosted, revision=hosted.revision, obstacle=error.obstacle, owed=())
            await self._tournaments.update(tournament_id, None, change)
            if not announcing:
                await asyncio.sleep(self._pause)

    async def _show(self, hosted: HostedTournament) -> Change:
        outbox, entrants = hosted.outbox, hosted.tournament.entrants
        readers = {hosted.organiser_id, *(each.user_id for each in entrants)}
        settings = await self._store.people.settings([each for each in readers if each])
        with_text = any(each.text_boards for each in settings.values())
        notice = TournamentNotice(hosted, with_text=with_text, clock_offset=self._clock.wall_offset())
        if outbox.message_id is None:
            message_id = await self._transport.post_tournament(notice, _nonce(hosted, f"p{outbox.post}"))
            # A repeated nonce returns the first message as it was then, so an edit has to follow a later one.
            revision = hosted.revision if hosted.revision == 1 else hosted.revision - 1
            return _if_not_moved(hosted, message_id=message_id, revision=revision, obstacle=None)
        try:
            await self._transport.edit_tournament(outbox.message_id, notice)
        except MessageGone:
            return _if_not_moved(hosted, message_id=None, post=outbox.post + 1)
        return _if_not_moved(hosted, revision=hosted.revision, obstacle=None)

    async def _announce(self, hosted: HostedTournament) -> Change:
        announcement = hosted.outbox.owed[0]
        is_reminder = announcement.kind in REMINDERS
        pings = await self._pings.allowed(dict.fromkeys(announcement.user_ids, is_reminder))
        notice = TournamentNotice(hosted, announcement, pings, clock_offset=self._clock.wall_offset())
        await self._transport.post_tournament(notice, _nonce(hosted, f"a{announcement.number}"))
        return lambda now: now.with_outbox(
            owed=tuple(e for e in now.outbox.owed if e.number != announcement.number)
        )


def _if_not_moved(sent: HostedTournament, **changes: object) -> Change:
    return lambda now: now.with_outbox(**changes) if now.outbox.post == sent.outbox.post else now


def _nonce(hosted: HostedTournament, which: str) -> str:
    """A restored database may use a number again, and the same message in another channel needs its own."""
    salt = (int(hosted.tournament.plan.first_start) + hosted.place.channel_id) % 99991
    return f"t{hosted.id}{which}-{salt}"
