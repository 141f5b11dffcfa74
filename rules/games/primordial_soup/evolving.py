"""Phases 2 and 3: gene defects, and the gene shop."""

from enum import Enum, auto

from rules.games.primordial_soup.genes import GENES, settles
from rules.games.primordial_soup.play import Decision, Play
from rules.games.primordial_soup.state import State, Task
from rules.games.primordial_soup.wording import events
from rules.kit.tuples import without
from rules.step import END, Step

PAY: Step = ("pay",)


class Obstacle(Enum):
    """What keeps a tribe from buying a gene."""

    NOT_IN_PLAY = auto()
    OWNED = auto()
    REPLACED = auto()
    SOLD_OUT = auto()
    NO_BASE = auto()
    PRICE = auto()


def _payments(state: State, task: Task) -> list[Step]:
    """BP come last, for whatever the returned genes leave unpaid."""
    tribe = state.tribes[task.tribe]
    returns: list[Step] = [("return", gene) for gene in tribe.genes]
    return [PAY, *returns] if tribe.bp >= task.owed else returns


def _pay_defect(play: Play, task: Task, step: Step) -> None:
    if step == PAY:
        play.pay(task.tribe, task.owed)
        play.say(events.defect_paid(play.state, task.tribe, task.owed))
        return
    gene = step[1]
    play.change_tribe(task.tribe, genes=without(play.state.tribes[task.tribe].genes, gene))
    play.say(events.gene_lost(play.state, task.tribe, gene))
    if task.owed > settles(gene):
        play.then(Task("defect", task.tribe, owed=task.owed - settles(gene)))


def obstacle(state: State, buyer: int, word: str) -> Obstacle | None:
    tribe, gene = state.tribes[buyer], GENES[word]
    if not state.copies(word):
        return Obstacle.NOT_IN_PLAY
    if word in tribe.genes:
        return Obstacle.OWNED
    if any(word in GENES[owned].bases for owned in tribe.genes):
        return Obstacle.REPLACED
    if not state.copies_left(word):
        return Obstacle.SOLD_OUT
    if gene.bases and not any(base in tribe.genes and base not in tribe.new_genes for base in gene.bases):
        return Obstacle.NO_BASE
    return Obstacle.PRICE if gene.price > tribe.bp else None


def _purchases(state: State, task: Task) -> list[Step]:
    return [*(("buy", gene) for gene in GENES if not obstacle(state, task.tribe, gene)), END]


def _buy(play: Play, task: Task, step: Step) -> None:
    tribe = play.state.tribes[task.tribe]
    if step == END:
        if not tribe.new_genes:
            play.say(events.bought_nothing(play.state, task.tribe))
        return
    word, gene = step[1], GENES[step[1]]
    kept = tuple(owned for owned in tribe.genes if owned not in gene.bases)
    play.change_tribe(task.tribe, genes=(*kept, word), new_genes=(*tribe.new_genes, word))
    play.pay(task.tribe, gene.price)
    handed_in = [owned for owned in tribe.genes if owned in gene.bases]
    play.say(events.bought(play.state, task.tribe, word, handed_in))
    play.then(task)


DECISIONS = {"defect": Decision(_payments, _pay_defect), "shop": Decision(_purchases, _buy)}
