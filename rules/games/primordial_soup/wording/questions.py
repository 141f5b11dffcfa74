"""The question that each decision asks, its title and its rule topic."""

from rules.game import Wording
from rules.games.primordial_soup import dividing
from rules.games.primordial_soup.cubes import COLOURS, in_words
from rules.games.primordial_soup.fighting import under_way
from rules.games.primordial_soup.genes import mutation_points
from rules.games.primordial_soup.moving import most_carried
from rules.games.primordial_soup.opening import starts_damaged
from rules.games.primordial_soup.state import Phase, State, Task
from rules.kit.prose import listing
from rules.step import Step

_TOPICS = {
    "start": "set-up",
    "settle": "set-up",
    "go": "drifting-and-moving",
    "steer": "drifting-and-moving",
    "speed": "movement-speed-streamlining",
    "carry": "tentacle-holding",
    "ride": "tentacle-holding",
    "feed": "feeding",
    "struggle": "struggle-for-survival-aggression",
    "aggression": "struggle-for-survival-aggression",
    "react": "defense-escape-armor",
    "defect": "environment-and-gene-defects",
    "shop": "buying-genes",
    "divide": "cell-division",
    "order": "standing-orders",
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


class SoupQuestions(Wording[State]):
    def prompt(self, view: State, seat: int, words: Step) -> str:
        if words[:1] == ("place",) and len(words) == 2:
            return f"Which number does the amoeba on {words[1]} get? Low numbers move and eat first."
        return _NEXT_WORD.get(words) or _question(view, view.agenda[0])

    def decision_title(self, view: State, key: str) -> str:
        kind, _, subject = key.partition("-")
        title = _DECISION_TITLES[kind]
        return f"{title}: {subject}" if kind == "order" or view.players < len(view.tribes) else title

    def topic(self, view: State) -> str:
        return _TOPICS[view.agenda[0].kind] if view.agenda else ""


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
        case "divide" if price := dividing.price(view, task.tribe):
            question = f"Place a new amoeba for {price} BP, or stop?"
            return f"{colour}: you have {tribe.bp} BP. {question}{_doomed(view, task)}"
        case "divide":
            return f"{colour}: you have {tribe.bp} BP. Place a new amoeba for free, or stop?"
        case "aggression":
            return f"{colour}: attack a rival amoeba that shares a space with one of yours?"
    return _amoeba_question(view, task)


def _doomed(view: State, task: Task) -> str:
    doomed = [amoeba.name for amoeba in view.living(task.tribe) if view.is_doomed(amoeba)]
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
