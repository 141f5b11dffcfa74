"""The position in words, and the question that each decision asks."""

from rules.games.primordial_soup import dividing, orders
from rules.games.primordial_soup.board import ENVIRONMENT, NOWHERE, SPACES
from rules.games.primordial_soup.cubes import COLOURS, CUBES, in_words
from rules.games.primordial_soup.fighting import under_way
from rules.games.primordial_soup.genes import GENES, mutation_points
from rules.games.primordial_soup.labels import shelf
from rules.games.primordial_soup.moving import most_carried
from rules.games.primordial_soup.opening import starts_damaged
from rules.games.primordial_soup.state import Amoeba, Phase, State, Task
from rules.kit.prose import count, listing
from rules.step import Step, who

PHASES = ("Set-up", "Move and feed", "Gene defects", "New genes", "Cell division", "Deaths", "Scoring")
TOPICS = {
    "start": "Set-up",
    "settle": "Set-up",
    "go": "Drifting and moving",
    "steer": "Drifting and moving",
    "speed": "Movement, Speed, Streamlining",
    "carry": "Tentacle, Holding",
    "ride": "Tentacle, Holding",
    "feed": "Feeding",
    "struggle": "Struggle for Survival, Aggression",
    "aggression": "Struggle for Survival, Aggression",
    "react": "Defense, Escape, Armor",
    "defect": "Environment and gene defects",
    "shop": "Buying genes",
    "divide": "Cell division",
    "order": "Standing orders",
    "wait": "",
}
_DECISION_TITLES = {
    "go": "Drift or move",
    "defect": "If a gene defect comes",
    "shop": "Gene shop",
    "divide": "Cell division",
    "order": "Standing order",
}
_NEXT_WORD = {
    ("order",): "Which question should a standing order answer for you?",
    ("order", "meals"): "The order picks the smallest meal from the most plentiful colours. While you drift "
    "all, it also lets a starving amoeba with Struggle attack the leading rival.",
    ("order", "defense"): "When you are attacked, should you pay 1 BP for a duel?",
    ("order", "escape"): "When you are attacked, should you try to escape?",
    ("order", "holding"): "When a rival leaves your space, should you ride along?",
}


def decision_title(view: State, key: str) -> str:
    kind, _, subject = key.partition("-")
    title = _DECISION_TITLES[kind]
    return f"{title}: {subject}" if kind == "order" or view.players < len(view.tribes) else title


def stage(view: State) -> str:
    return f"Round {view.round} · {PHASES[view.phase]}" if view.round else PHASES[view.phase]


def describe(view: State) -> str:
    drift, ozone = view.environment
    to_come = listing(map(str, sorted(ENVIRONMENT[card].ozone for card in view.deck)))
    lines = [
        f"{stage(view)}. Drift: {'none' if drift == NOWHERE else drift}. Ozone: {ozone}; to come: {to_come}. "
        f"The finish zone starts at {view.finish}.",
        *(_tribe(view, tribe) for tribe in range(len(view.tribes))),
        *_standing_orders(view),
        f"Cubes ({'/'.join(COLOURS[: len(view.tribes)])}). North is towards row 5:",
        *(_row(view, rank) for rank in "54321"),
    ]
    if view.agenda and view.agenda[0].kind == "shop":
        lines += ["Gene shop:", *(_on_sale(view, gene) for gene in GENES if view.copies(gene))]
    if view.agenda:
        lines.append(_question(view, view.agenda[0]))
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


def prompt(view: State, words: Step) -> str:
    if words[:1] == ("place",) and len(words) == 2:
        return f"Which number does the amoeba on {words[1]} get? Low numbers move and eat first."
    return _NEXT_WORD.get(words) or _question(view, view.agenda[0])


def _question(view: State, task: Task) -> str:
    tribe, colour = view.tribes[task.tribe], COLOURS[task.tribe].capitalize()
    match task.kind:
        case "start":
            return (
                f"{colour}: pick a space on the ladder. The lowest feeds first; the highest buys first."
                f"{_double_play(view, task)}"
            )
        case "settle":
            hurt = " It starts with 1 damage." if starts_damaged(view, task.tribe) else ""
            return f"{colour}: place an amoeba on an empty space.{hurt}"
        case "order":
            return _NEXT_WORD["order", task.order]
        case "wait":
            return "That is all for this decision."
        case "defect" if view.phase == Phase.FEEDING:
            return (
                f"{colour}: your genes may exceed the next ozone. How would you settle a defect? "
                f"If you choose to pay, you pay only what it comes to, {task.owed} BP at most."
            )
        case "defect":
            return f"{colour}: your genes exceed the ozone. Settle {task.owed} with genes, BP or both."
        case "shop" if not view.deck:
            return f"{colour}: buy genes with your {tribe.bp} BP, or save them. This is the last round."
        case "shop":
            return (
                f"{colour}: buy genes with your {tribe.bp} BP, or save them. You have "
                f"{mutation_points(tribe.genes)} mutation points (MP); any above the next ozone cost you."
            )
        case "divide":
            price = dividing.price(view, task.tribe)
            cost = f"for {price} BP" if price else "for free"
            return (
                f"{colour}: you have {tribe.bp} BP. Place a new amoeba {cost}, or stop?{_doomed(view, task)}"
            )
        case "aggression":
            return f"{colour}: attack a rival amoeba that shares a space with one of yours?"
    return _amoeba_question(view, task)


def _doomed(view: State, task: Task) -> str:
    limit = view.tribes[task.tribe].fatal_damage
    doomed = [amoeba.name for amoeba in view.living(task.tribe) if amoeba.damage >= limit]
    return f" {listing(doomed)} will die before the scoring." if doomed else ""


def _double_play(view: State, task: Task) -> str:
    colours = [COLOURS[tribe] for tribe in view.tribes_of(view.seat_of(task.tribe))]
    return f" You run {listing(colours)}, and only the one that is behind counts." if colours[1:] else ""


def _amoeba_question(view: State, task: Task) -> str:
    amoeba = view.amoeba(task)
    it = f"{amoeba.name} on {amoeba.space}"
    match task.kind:
        case "go":
            return f"{it} is next. Let it drift for free, or move it? Then it tries to eat."
        case "steer":
            return f"The roll leaves you a choice. Which way does {it} go?"
        case "speed":
            return f"{it} has Speed. Move it once more for free, or stop?"
        case "carry":
            return f"{it} is leaving for {task.to}. Its Tentacle can carry up to {most_carried(view)} cubes."
        case "ride":
            return f"A rival is leaving for {task.to}. Does {it} hold on and ride along?"
        case "feed":
            return f"What does {it} eat? The space has {in_words(view.food_on(amoeba.space))}."
        case "struggle":
            return f"{it} is starving. Attack another amoeba there and eat it, or take 1 damage?"
    return f"{under_way(view).attacker.name} attacks {it}. It dies unless it wins a duel or gets away."
