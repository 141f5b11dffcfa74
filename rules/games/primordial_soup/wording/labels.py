"""What the buttons say, and which of them are on the public board."""

from rules.game import Wording
from rules.games.primordial_soup import dividing, orders
from rules.games.primordial_soup.board import NOWHERE, beyond
from rules.games.primordial_soup.cubes import in_words
from rules.games.primordial_soup.feeding import meals
from rules.games.primordial_soup.fighting import victim_of
from rules.games.primordial_soup.genes import GENES, settles
from rules.games.primordial_soup.moving import still_to_go
from rules.games.primordial_soup.state import State, Task
from rules.games.primordial_soup.wording.events import ORDER_SETTINGS
from rules.step import Step

_MOST_BUTTONS, _MOST_SHOP_BUTTONS = 10, 5
_DECLINING = {
    "carry": "Carry nothing",
    "ride": "Stay behind",
    "feed": "Go hungry",
    "struggle": "Starve",
    "aggression": "Do not attack",
    "react": "Do not resist",
    "shop": "Done buying",
    "divide": "Done dividing",
}
_VERBS = {"start": "Start on", "leech": "Leech", "order": "Standing order"}


def shelf(view: State, word: str) -> str:
    """A gene as the shop shows it."""
    gene = GENES[word]
    return f"{gene.name}: {gene.price} BP, {gene.mutation} MP, {view.copies_left(word)} left. {gene.effect}"


class SoupLabels(Wording[State]):
    def label(self, view: State, seat: int, words: Step) -> str:
        task = view.agenda[0]
        match words:
            case ("pass" | "end",):
                return _DECLINING[task.kind]
            case ("drift" | "move" | "escape" | "steer" | "stay" | "stop" | "ride", *_):
                return _journey(view, task, words)
            case ("place", space):
                return f"on {space}"
            case ("place", _, number):
                return f"as no. {number}"
            case ("start", space):
                return f"space {space}"
            case ("eat" | "carry", cubes) | ("leech", _, cubes):
                return in_words(cubes)
            case ("leech", colour):
                return f"off {colour}, eating"
            case ("attack", _, number):
                return f"{number} on {victim_of(view, words).space} ({'free' if task.second else '1 BP'})"
            case ("defend",):
                return "Defend: duel (1 BP)"
            case ("pay",):
                return f"Pay {task.owed} BP"
            case ("return", gene):
                return f"{GENES[gene].name} (settles {settles(gene)})"
            case ("buy", gene):
                return shelf(view, gene)
            case ("order", order):
                return f"for {order}:"
            case ("order", _, setting):
                return ORDER_SETTINGS[setting]
            case (verb,):
                return _VERBS.get(verb, verb.capitalize())
        return words[-1]

    def buttons(self, view: State, seat: int) -> list[Step]:
        """The whole decision, or none of it. A new amoeba gets the lowest number."""
        task, legal = view.agenda[0], self.steps(view, seat)
        steps = [step for step in legal if step[0] != "order"]
        if task.kind in ("settle", "divide"):
            lowest = dividing.unused_numbers(view, task.tribe)[0]
            steps = [step for step in steps if step[2:] in ((), (lowest,))]
        if len(steps) > (_MOST_SHOP_BUTTONS if task.kind == "shop" else _MOST_BUTTONS):
            return []
        if task.kind in orders.ANSWERED_BY:
            steps += [step for step in legal if step[0] == "order" and step[2] != "ask"]
        return steps


def _journey(view: State, task: Task, words: Step) -> str:
    tribe, here = view.tribes[task.tribe], view.amoeba(task).space

    def place(space: str) -> str:
        hungry = view.attack is None and task.kind != "ride" and not meals(view, task.tribe, space)
        return f"{space}, no meal" if hungry else space

    def arrival(space: str) -> str:
        return f"stays on {place(space)}" if space == here else f"to {place(space)}"

    match words:
        case ("drift", "all"):
            waiting = len(still_to_go(view, task.tribe))
            return f"all {waiting}" if waiting > 1 else "with no questions"
        case ("drift", _):
            return f"no. {task.number} ({arrival(beyond(here, view.environment.drift))})"
        case ("move" | "escape" as verb,):
            cost = "1 BP" if tribe.move_cost and task.kind != "speed" else "free"
            deed = "Move again" if task.kind == "speed" else verb.capitalize()
            return f"{deed} ({cost})" if tribe.can("movement2") else f"{deed}: roll ({cost})"
        case (_, way):
            return f"{way} ({arrival(here if way == NOWHERE else beyond(here, way))})"
        case ("stay" | "stop" as verb,):
            return f"{verb.capitalize()} on {place(here)}"
        case ("ride",):
            return f"Ride along {arrival(task.to)}"
    return words[0].capitalize()
