"""Primordial Soup: tribes of amoebas feed, mutate and divide."""

from rules.game import Game
from rules.games.primordial_soup.board import FINISH_ZONE
from rules.games.primordial_soup.notation import SoupNotation
from rules.games.primordial_soup.rules import SoupRules
from rules.games.primordial_soup.state import State
from rules.games.primordial_soup.strategy import SoupStrategy
from rules.games.primordial_soup.upcoming import SoupUpcoming
from rules.games.primordial_soup.wording.labels import SoupLabels
from rules.games.primordial_soup.wording.position import SoupPosition
from rules.games.primordial_soup.wording.questions import SoupQuestions
from rules.games.primordial_soup.wording.refusals import SoupRefusals
from rules.info import Info, Option


class PrimordialSoup(
    SoupRules,
    SoupUpcoming,
    SoupPosition,
    SoupQuestions,
    SoupLabels,
    SoupRefusals,
    SoupNotation,
    SoupStrategy,
    Game[State],
):
    info = Info(
        slug="primordial-soup",
        title="Primordial Soup",
        blurb="Drift, eat, divide and mutate: breed the fittest tribe of amoebas in the soup.",
        designers=("Doris Matthäus", "Frank Nestel"),
        publisher="Doris & Frank",
        players=(2, 3, 4),
        minutes=120,
        options=(
            Option(
                "finish_zone",
                "Finish zone",
                "The ladder space that ends the game. A lower one makes it shorter.",
                (FINISH_ZONE, 30, 20, 10),
            ),
        ),
        unit="spaces",
    )


GAME = PrimordialSoup()
