"""Who is asking."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.manager.errors import Refusal
from bot.model import Person, Sitting, Table


@dataclass(frozen=True)
class Actor:
    person: Person
    guild_id: int
    channel_id: int
    interaction_id: int
    parent_id: int | None = None
    """The channel that holds the thread, when asking from one."""
    can_see: Callable[[int], bool] = lambda channel_id: True

    @property
    def id(self) -> int:
        return self.person.id

    def may_watch(self, table: Table) -> bool:
        """A game is for its players, and for whoever can see its channel."""
        here = self.channel_id == table.channel_id or table.seat_of(self.id) is not None
        seen = here or (self.can_see(table.home_id) and self.can_see(table.channel_id))
        return self.guild_id == table.guild_id and seen

    def seat_in(self, sitting: Sitting) -> int:
        """Their seat in a game that is being played."""
        table = sitting.table
        seat = table.seat_of(self.id)
        if table.status == "lobby":
            raise Refusal(f"{table.title} has not started yet. Press **Start** in its lobby.")
        if not table.open:
            raise Refusal(f"{table.title} is over. `/play` starts another.")
        if seat is None:
            raise Refusal(
                f"You have no seat in {table.title}, but you are welcome to watch. `/play` starts a game."
            )
        return seat

    def playing_in(self, sitting: Sitting) -> int:
        """Their seat, which they are playing themselves."""
        seat = self.seat_in(sitting)
        if not sitting.table.seats[seat].present:
            raise Refusal(f"A computer is keeping your seat in {sitting.table.title}. `/seat` takes it back.")
        return seat
