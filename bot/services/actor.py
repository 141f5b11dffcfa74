"""Who is asking, and the one place that decides who may see a game."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.model.game import HostedGame
from bot.model.place import Place, ServerId
from bot.model.seat import Person
from bot.model.table import Table
from bot.services.errors import Refusal


@dataclass(frozen=True)
class Actor:
    person: Person
    place: Place
    interaction_id: int
    asked_at: float = 0
    """The Unix time of the interaction, by Discord's clock."""
    shown_at: float | None = None
    """For a tap, the Unix time at which its message last changed, by Discord's clock."""
    can_read: Callable[[Place], bool] = lambda place: False
    """Whether they are known to be able to read another channel of the server that they are asking from."""
    manages: bool = False
    """Whether they can manage that server, or its events."""

    @property
    def id(self) -> int:
        return self.person.id

    def server_id(self) -> ServerId:
        """For what can be done only on a server."""
        if server_id := self.place.joined_server:
            return server_id
        raise Refusal("That works only on a server that has added Parlor's bot.")

    def may_see(self, table: Table) -> bool:
        """A game is for those who can read its channel, and for its players. When in doubt, no."""
        return self.may_see_place(table.place, takes_part=table.seat_of(self.id) is not None)

    def may_see_place(self, there: Place, *, takes_part: bool) -> bool:
        """Whether they may see a game or a tournament that is held there."""
        here = self.place
        if here.channel_id == there.channel_id:
            return True
        same_server = here.server_id is not None and here.server_id == there.server_id
        if takes_part:
            return same_server or here.kind == "direct"
        return same_server and self.can_read(there)

    def seat_in(self, game: HostedGame) -> int:
        """Their seat in a game that is being played."""
        table = game.table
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

    def playing_in(self, game: HostedGame) -> int:
        """Their seat, which they are playing themselves."""
        seat = self.seat_in(game)
        if not game.table.seats[seat].present:
            raise Refusal(f"A computer is keeping your seat in {game.table.title}. `/seat` takes it back.")
        return seat
