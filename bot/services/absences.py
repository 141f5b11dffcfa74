"""What the others can do, in a game with no clock, about a player who does not move."""

from msgspec.structs import replace

from bot.model.game import HostedGame
from bot.model.table import Table, request_post
from bot.services import agreements, seating
from bot.services.actor import Actor
from bot.services.clock import DAY, HOUR, Clock
from bot.services.deadlines import LAST_WARNING, Deadlines, keeps_time
from bot.services.errors import Refusal
from bot.services.games import Games
from bot.storage.store import Store
from rules.kit.prose import count
from rules.step import who

WARN_AFTER = 7 * DAY
"""A nudge that comes after this long a wait is a last warning."""


def awaited_seats(game: HostedGame) -> list[int]:
    """Those that can be nudged: people who are up, in a game with no clock."""
    table = game.table
    if table.setup.pace != "none" or not keeps_time(table):
        return []
    return [at for at in game.match.to_act if table.seats[at].present]


def overdue_seats(game: HostedGame) -> list[int]:
    """Those that have let a last warning run out."""
    return [at for at in awaited_seats(game) if game.table.seats[at].clock.absence == "overdue"]


def check_may_decide(actor: Actor, game: HostedGame) -> None:
    own = actor.playing_in(game)
    if own not in game.voters:
        raise Refusal(agreements.OUT)
    if own in overdue_seats(game):
        raise Refusal("The game is waiting for you. Move, and nobody can claim anything.")


class Absences:
    def __init__(self, games: Games, deadlines: Deadlines, store: Store, clock: Clock) -> None:
        self._games, self._deadlines, self._store, self._clock = games, deadlines, store, clock

    async def nudge(self, actor: Actor, table_id: int) -> tuple[HostedGame, list[int]]:
        """Remind those who are up, at once or when their quiet hours end. Also gives their seats."""
        async with self._games.locked(table_id, actor) as game:
            own, table = actor.playing_in(game), await self._deadlines.with_vacations(game.table)
            if not table.place.can_post:
                raise Refusal("I can only answer commands and taps in this chat, so I cannot nudge anyone.")
            if table.setup.pace != "none":
                raise Refusal("This game has a clock, which reminds its players by itself.")
            reasons = {at: self._why_not_nudge(table, at) for at in awaited_seats(game) if at != own}
            seats = [at for at, reason in reasons.items() if reason is None]
            if not seats:
                why = " ".join(reason for reason in reasons.values() if reason)
                raise Refusal(why or "The game is waiting for no other person.", table)
            for at in seats:
                table = await self._nudged(table, at)
            if at_once := [at for at in seats if table.seats[at].clock.reminded]:
                table = request_post(table, at_once)
            return await self._games.commit(game, table, actor=actor), seats

    def _why_not_nudge(self, table: Table, at: int) -> str | None:
        clock = table.seats[at].clock
        if self._deadlines.vacation_left(clock):
            return _on_vacation(table, at)
        if clock.nudged_at is not None and (wait := clock.nudged_at + DAY - self._clock.now()) > 0:
            hours = count(max(1, round(wait / HOUR)), "hour")
            return f"{who(at)} can be nudged only once a day. Try again in {hours}."
        return None

    async def _nudged(self, table: Table, at: int) -> Table:
        person, clock, now = table.seats[at].person, table.seats[at].clock, self._clock.now()
        assert person
        quiet = (await self._store.people.settings_of(person.id)).quiet_for(self._clock.wall())
        since = clock.waiting_since or table.clock.touched_at
        if now - since >= WARN_AFTER and clock.deadline is None and clock.absence != "overdue":
            clock = self._deadlines.started(clock, quiet + LAST_WARNING.seconds, LAST_WARNING)
        clock = replace(clock, waiting_since=since, nudged_at=now + quiet, reminded=not quiet)
        return table.with_seat(at, clock=replace(clock, remind_at=now + quiet) if quiet else clock)

    async def claim(self, actor: Actor, table_id: int, seat: int) -> HostedGame:
        """The seat forfeits, as if it had resigned."""
        async with self._games.locked(table_id, actor) as game:
            await self._check_overdue(actor, game, seat)
            reason = f"{who(seat)} forfeits, having ignored a last warning."
            table, match = agreements.resigned(game, seat, reason)
            return await self._games.commit(game, table, match, actor=actor)

    async def open_seat(self, actor: Actor, table_id: int, seat: int) -> HostedGame:
        async with self._games.locked(table_id, actor) as game:
            await self._check_overdue(actor, game, seat)
            table = seating.vacated(game, seat)
            match = game.match.noted(f"{who(actor.seat_in(game))} opens {who(seat)}'s seat to a stand-in.")
            return await self._games.commit(game, table, match, actor=actor)

    async def _check_overdue(self, actor: Actor, game: HostedGame, seat: int) -> None:
        check_may_decide(actor, game)
        if seat not in overdue_seats(game):
            raise Refusal("That needs a last warning that has run out, and no move since.")
        table = await self._deadlines.with_vacations(game.table)
        if self._deadlines.vacation_left(table.seats[seat].clock):
            raise Refusal(_on_vacation(table, seat), table)


def _on_vacation(table: Table, at: int) -> str:
    return f"{who(at)} is on vacation until <t:{int(table.seats[at].clock.vacation_until)}:f>."
