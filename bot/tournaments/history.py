"""What the rounds so far mean for the next one."""

from collections import Counter
from dataclasses import dataclass
from itertools import permutations

from bot.tournaments.model import Tournament


@dataclass(frozen=True)
class History:
    """Each list is by player."""

    met: list[Counter[int]]
    """How often they have been paired with each other player."""
    seats: list[list[int]]
    """The seats that they have had, oldest first. A walkover gives none."""
    byes: list[int]

    @classmethod
    def of(cls, tournament: Tournament) -> "History":
        players = range(len(tournament.entrants))
        history = cls([Counter() for _ in players], [[] for _ in players], [0 for _ in players])
        for _, pairing in tournament.pairings():
            for player, other in permutations(pairing.players, 2):
                history.met[player][other] += 1
            for seat, player in enumerate(pairing.players):
                if pairing.is_bye:
                    history.byes[player] += 1
                elif pairing.result is None or pairing.result.source != "walkover":
                    if pairing.drawn_game_id is not None:
                        history.seats[player].append(1 - seat)
                    history.seats[player].append(seat)
        return history

    def due_a_bye(self, ranked: list[int], how_many: int) -> list[int]:
        """The lowest ranked among those with the fewest byes."""
        return sorted(ranked, key=lambda player: (self.byes[player], -ranked.index(player)))[:how_many]
