"""The position in words."""

from rules.game import Wording
from rules.games.primordial_soup import orders
from rules.games.primordial_soup.board import NOWHERE, SPACES
from rules.games.primordial_soup.cubes import COLOURS, CUBES
from rules.games.primordial_soup.genes import GENES, mutation_points
from rules.games.primordial_soup.state import Amoeba, State
from rules.games.primordial_soup.wording.labels import shelf
from rules.kit.prose import count, listing
from rules.kit.seats import others
from rules.step import who

PHASES = ("Set-up", "Move and feed", "Gene defects", "New genes", "Cell division", "Deaths", "Scoring")


def stage(view: State) -> str:
    return f"Round {view.round} · {PHASES[view.phase]}" if view.round else PHASES[view.phase]


class SoupPosition(Wording[State]):
    def describe(self, view: State, seat: int | None) -> str:
        drift, ozone = view.environment
        to_come = listing(map(str, view.ozone_to_come))
        first = view.agenda[0].tribe if view.agenda else 0
        lines = [
            f"{stage(view)}. Drift: {'none' if drift == NOWHERE else drift}. Ozone: {ozone}.",
            *(self.prompt(view, up, ()) for up in self.to_act(view)),
            _tribe(view, first),
            f"Cubes ({'/'.join(COLOURS[: len(view.tribes)])}). North is towards row 5:",
            *(_row(view, rank) for rank in "54321"),
            *(_tribe(view, tribe) for tribe in others(first, len(view.tribes))),
            f"Ozone to come: {to_come}. The finish zone starts at {view.finish}.",
            *_standing_orders(view),
        ]
        if view.agenda and view.agenda[0].kind == "shop":
            lines += ["Gene shop:", *(_on_sale(view, gene) for gene in GENES if view.copies(gene))]
        return "\n".join(lines)


def _tribe(view: State, index: int) -> str:
    tribe = view.tribes[index]
    amoebas = listing(map(_amoeba, view.living(index)), empty="none")
    genes = listing((GENES[gene].name for gene in tribe.genes), empty="none")
    return (
        f"{COLOURS[index].capitalize()}, {who(view.seat_of(index))}: ladder {tribe.marker}, {tribe.bp} BP, "
        f"{count(view.supply(index), 'spare cube')}. Genes ({mutation_points(tribe.genes)} MP): {genes}. "
        f"Amoebas: {amoebas}."
    )


def _amoeba(amoeba: Amoeba) -> str:
    return f"{amoeba.number} on {amoeba.space}" + (f" ({amoeba.damage} damage)" if amoeba.damage else "")


def _standing_orders(view: State) -> list[str]:
    lines = []
    for seat, given in enumerate(view.orders):
        settings = [(order, getattr(given, order)) for order in orders.SETTINGS]
        if standing := [f"{order} {setting}" for order, setting in settings if setting != "ask"]:
            lines.append(f"Standing orders of {who(seat)}: {listing(standing)}.")
    return lines


def _row(view: State, rank: str) -> str:
    cubes = CUBES[: len(view.tribes)]
    spaces = [(space, view.food_on(space)) for space in SPACES if space[1] == rank]
    return ", ".join(f"{space} {'/'.join(str(food.count(cube)) for cube in cubes)}" for space, food in spaces)


def _on_sale(view: State, word: str) -> str:
    bases = [GENES[base].name for base in GENES[word].bases]
    return f"- {shelf(view, word)}." + (f" Hand in {listing(bases, 'or')}." if bases else "")
