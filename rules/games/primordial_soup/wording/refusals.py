"""The rule behind each common mistake."""

from rules.game import Wording
from rules.games.primordial_soup import dividing, evolving, feeding, orders
from rules.games.primordial_soup.board import COMPASS, DIRECTIONS, INDEX, NOWHERE
from rules.games.primordial_soup.cubes import COLOURS, CUBES, holds, in_words
from rules.games.primordial_soup.evolving import Obstacle
from rules.games.primordial_soup.genes import GENES
from rules.games.primordial_soup.moving import most_carried
from rules.games.primordial_soup.state import State, Task
from rules.kit.prose import listing
from rules.step import Step

_WRONG_MOMENT = {
    "buy": ("shop", "Genes are bought in phase 3, once everyone has fed."),
    "return": ("defect", "Genes go back only to settle a gene defect."),
    "drift": ("go", "An amoeba drifts only at the start of its go in phase 1."),
}


class SoupRefusals(Wording[State]):
    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        task = view.agenda[0]
        tribe = view.tribes[task.tribe]
        match (task.kind, *words):
            case (kind, verb, *_) if verb in _WRONG_MOMENT and kind != _WRONG_MOMENT[verb][0]:
                return _WRONG_MOMENT[verb][1]
            case (_, "order", order, *rest) if order in orders.SETTINGS:
                return _order(view, task, order, rest)
            case ("start", "start", _):
                return f"Pick a free ladder space from 1 to {len(view.tribes)}: markers never share one."
            case ("settle" | "divide", "place", space, *rest):
                return _placing(view, task, space, rest)
            case (_, "place", *_):
                return "New amoebas are placed in phase 4, after the genes are bought."
            case ("go", "drift", _):
                return f"Amoebas go in number order, and number {task.number} is next."
            case ("go", "stay" | "pass" | "end"):
                return "Every amoeba must drift or move. Only the Holding gene lets it stay."
            case ("go", "move", *_) if tribe.bp < tribe.move_cost:
                return "A move costs 1 BP, and you have none."
            case ("go" | "speed", "move", way) | ("react", "escape", way) if way in (*DIRECTIONS, NOWHERE):
                return _heading(view, task, words)
            case ("steer", "steer", _):
                return f"The roll lets you steer {listing(task.ways, 'or')}."
            case ("carry", "carry", cubes) if set(cubes) <= set(CUBES):
                return (
                    _lacking(view, task, cubes) or f"A Tentacle carries {most_carried(view)} cubes at most."
                )
            case ("feed", "pass"):
                return "A plain meal is there, so the amoeba has to eat."
            case ("feed", "eat", cubes) if set(cubes) <= set(CUBES):
                return _meal(view, task, cubes)
            case ("feed", "leech", *_):
                return "Parasitism saves exactly one cube, and needs a rival in the space whose owner has BP."
            case ("struggle", "attack", *_):
                return (
                    "You can attack another amoeba in the same space, unless it has Armor: `attack blue 3`."
                )
            case ("aggression", "attack", *_):
                return "Aggression strikes a rival that shares a space with your amoeba: `attack blue 3`."
            case ("react", "defend" | "escape"):
                return _reaction(view, task, words[0])
            case ("defect", "pay", *_) if tribe.bp < task.owed:
                return (
                    f"You owe {task.owed} and have {tribe.bp} BP. Return a gene first, then pay what is left."
                )
            case ("defect", "pass" | "end"):
                return "A gene defect has to be settled, with genes or BP."
            case ("defect", "return", gene) if gene in GENES:
                return f"You do not own {GENES[gene].name}."
            case ("shop", "buy", gene) if gene in GENES:
                return _purchase(view, task.tribe, gene)
        return None


def _purchase(view: State, buyer: int, word: str) -> str | None:
    tribe, gene = view.tribes[buyer], GENES[word]
    match evolving.obstacle(view, buyer, word):
        case Obstacle.NOT_IN_PLAY:
            return f"{gene.name} is not in play with three colours."
        case Obstacle.OWNED:
            return f"You already have {gene.name}, and nobody may own a gene twice."
        case Obstacle.REPLACED:
            better = next(GENES[owned] for owned in tribe.genes if word in GENES[owned].bases)
            return f"{better.name} replaces {gene.name}, so you cannot own both."
        case Obstacle.SOLD_OUT:
            return f"No copy of {gene.name} is left."
        case Obstacle.NO_BASE:
            bases = listing((GENES[base].name for base in gene.bases), "or")
            return f"For {gene.name} you must hand in {bases}, bought in an earlier round."
        case Obstacle.PRICE:
            return f"{gene.name} costs {gene.price} BP, and you have {tribe.bp}."
    return None


def _order(view: State, task: Task, order: str, rest: list[str]) -> str:
    seat = view.seat_of(task.tribe)
    if not orders.matters(view, seat, order):
        return f"You have no choices about {order} yet, so there is nothing for an order to answer."
    if (seat, order) in view.reordered:
        return "Each standing order can be changed once a turn."
    if rest == [getattr(view.orders[seat], order)]:
        return "That is your standing order already."
    if len(rest) == 1 and rest[0] in orders.SETTINGS[order]:
        return "Finish this decision first. Orders are given as you drift, buy or divide."
    return f"The order for {order} can be {listing(orders.SETTINGS[order], 'or')}."


def _placing(view: State, task: Task, space: str, rest: list[str]) -> str:
    if space == COMPASS:
        return f"{space} is the compass island. Name a space such as b4."
    if space not in INDEX:
        return f"{space[:20]} is not in the soup. Name a space such as b4."
    numbers = dividing.unused_numbers(view, task.tribe)
    if len(rest) > 1 or (rest and rest[0] not in numbers):
        return f"A new amoeba takes an unused number: {listing(numbers, 'or')}."
    if task.kind == "settle":
        return f"During set-up an amoeba needs an empty space, and {space} is taken."
    if any(amoeba.space == space for amoeba in view.living(task.tribe)):
        return f"A new amoeba cannot join its own colour, and you already have one on {space}."
    return "A new amoeba goes beside one of yours, not diagonally, unless you have Spores."


def _heading(view: State, task: Task, words: Step) -> str:
    if view.tribes[task.tribe].can("movement2"):
        return f"That would not leave {view.amoeba(task).space}. Pick an open direction."
    return f"The die picks the direction unless you have Movement II. Type just `{words[0]}`."


def _lacking(view: State, task: Task, cubes: str) -> str | None:
    space = view.amoeba(task).space
    return None if holds(view.food_on(space), cubes) else f"{space} has {in_words(view.food_on(space))}."


def _meal(view: State, task: Task, cubes: str) -> str | None:
    if CUBES[task.tribe] in cubes:
        return f"An amoeba never eats its own colour, {COLOURS[task.tribe]}."
    if cubes in feeding.diet(view, task.tribe):
        return _lacking(view, task, cubes)
    if len(view.tribes) == 4:
        return "A meal is one cube of each foreign colour, and no gene of yours allows that one."
    return (
        "A meal is two cubes of one foreign colour and one of the other, "
        "and no gene of yours allows that one."
    )


def _reaction(view: State, task: Task, verb: str) -> str:
    gene = "defense" if verb == "defend" else "escape"
    if not view.tribes[task.tribe].can(gene):
        return f"You do not have the {GENES[gene].name} gene."
    if view.attack and gene in view.attack.tried:
        return f"{GENES[gene].name} can be tried once against each attack."
    return "That costs 1 BP, and you have none."
