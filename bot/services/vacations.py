"""Days off, on which a person's clock stands still in all their slow games."""

from contextlib import suppress
from datetime import UTC, datetime

from msgspec.structs import replace

from bot.model.settings import Vacation
from bot.services.actor import Actor
from bot.services.clock import DAY, Clock
from bot.services.deadlines import Deadlines
from bot.services.errors import NoSuchGame, Refusal
from bot.services.games import Games
from bot.storage.errors import StorageError
from bot.storage.store import Session, Store
from rules.kit.prose import count

DAYS_A_YEAR = 30


def days_left(vacation: Vacation, now: float) -> int:
    """In the calendar year of this Unix time."""
    return DAYS_A_YEAR - (vacation.days_used if vacation.year == _year(now) else 0)


def rebooked(vacation: Vacation, days: int, now: float) -> Vacation:
    """A vacation of this many days from now, in place of any present one. A day that has begun is spent."""
    unspent = int(max(0, vacation.until - now) // DAY) if vacation.year == _year(now) else 0
    left = days_left(vacation, now) + unspent
    if days > left:
        raise Refusal(f"You have {count(left, 'vacation day')} left this year, of {DAYS_A_YEAR}.")
    return Vacation(now + days * DAY if days else 0, _year(now), DAYS_A_YEAR - left + days)


def _year(now: float) -> int:
    return datetime.fromtimestamp(now, UTC).year


class Vacations:
    def __init__(self, games: Games, deadlines: Deadlines, store: Store, clock: Clock) -> None:
        self._games, self._deadlines, self._store, self._clock = games, deadlines, store, clock

    async def take(self, actor: Actor, days: int) -> None:
        """From now, on every server. 0 days end the present vacation."""

        async def job(session: Session) -> None:
            await session.games.note_handled(actor.interaction_id, self._clock.wall())
            settings = await session.people.settings_of(actor.id)
            vacation = rebooked(settings.vacation, days, self._clock.wall())
            await session.people.save_settings(actor.id, replace(settings, vacation=vacation))

        await self._store.write(job)
        for table_id in await self._store.find.playing_anywhere(actor.id):
            with suppress(NoSuchGame, StorageError):  # A game that is missed learns of it at its next timer.
                async with self._games.locked(table_id, None) as game:
                    if (table := await self._deadlines.with_vacations(game.table)) != game.table:
                        await self._games.commit(game, table, shown=game.is_up(actor.id))
