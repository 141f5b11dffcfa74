"""What a person who is looking for a game has told a server."""

from msgspec import Struct

from bot.model.place import Place
from bot.model.seat import Person
from bot.model.setup import Pace


class Offer(Struct, frozen=True, omit_defaults=True):
    """To play any of some games with one other person. Each person has one on a server."""

    person: Person
    place: Place
    """Where the game will be. Only those who can read that see the offer."""
    slugs: tuple[str, ...] = ()
    pace: Pace = "three_days"
    thread: bool = False
    """Whether a thread may be made there."""
    until: float = 0
    """The Unix time at which it lapses. Before it is posted, and afterwards, it is only a draft."""
