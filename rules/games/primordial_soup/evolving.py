"""Phases 2 and 3: gene defects, and the gene shop."""

from rules.games.primordial_soup.genes import GENES, settles
from rules.games.primordial_soup.play import Decision, Play
from rules.games.primordial_soup.state import State, Task
from rules.kit.prose import listing
from rules.kit.tuples import without
from rules.step import END, Step

PAY: Step = ("pay",)


def _payments(state: State, task: Task) -> list[Step]:
    """BP come last, for whatever the returned genes leave unpaid."""
    tribe = state.tribes[task.tribe]
    returns: list[Step] = [("return", gene) for gene in tribe.genes]
    return [PAY, *returns] if tribe.bp >= task.owed else returns


def _pay_defect(play: Play, task: Task, step: Step) -> None:
    owner = play.state.owner(task.tribe)
    if step == PAY:
        play.pay(task.tribe, task.owed)
        play.say(f"{owner} pays {task.owed} BP for a gene defect.")
        return
    gene = step[1]
    play.change_tribe(task.tribe, genes=without(play.state.tribes[task.tribe].genes, gene))
    play.say(f"{owner} loses {GENES[gene].name} to a gene defect.")
    if task.owed > settles(gene):
        play.then(Task("defect", task.tribe, owed=task.owed - settles(gene)))


def why_not_buy(state: State, buyer: int, word: str) -> str | None:
    tribe, gene = state.tribes[buyer], GENES[word]
    if not state.copies(word):
        return f"{gene.name} is not in play with three colours."
    if word in tribe.genes:
        return f"You already have {gene.name}, and nobody may own a gene twice."
    if better := next((GENES[owned] for owned in tribe.genes if word in GENES[owned].bases), None):
        return f"{better.name} replaces {gene.name}, so you cannot own both."
    if not state.copies_left(word):
        return f"No copy of {gene.name} is left."
    if gene.bases and not any(base in tribe.genes and base not in tribe.new_genes for base in gene.bases):
        bases = listing((GENES[base].name for base in gene.bases), "or")
        return f"For {gene.name} you must hand in {bases}, bought in an earlier round."
    if gene.price > tribe.bp:
        return f"{gene.name} costs {gene.price} BP, and you have {tribe.bp}."
    return None


def _purchases(state: State, task: Task) -> list[Step]:
    return [*(("buy", gene) for gene in GENES if not why_not_buy(state, task.tribe, gene)), END]


def _buy(play: Play, task: Task, step: Step) -> None:
    tribe, owner = play.state.tribes[task.tribe], play.state.owner(task.tribe)
    if step == END:
        if not tribe.new_genes:
            play.say(f"{owner} buys no genes.")
        return
    word, gene = step[1], GENES[step[1]]
    kept = tuple(owned for owned in tribe.genes if owned not in gene.bases)
    play.change_tribe(task.tribe, genes=(*kept, word), new_genes=(*tribe.new_genes, word))
    play.pay(task.tribe, gene.price)
    handed_in = [GENES[owned].name for owned in tribe.genes if owned in gene.bases]
    play.say(f"{owner} buys {gene.name} for {listing([f'{gene.price} BP', *handed_in])}.")
    play.then(task)


DECISIONS = {"defect": Decision(_payments, _pay_defect), "shop": Decision(_purchases, _buy)}
