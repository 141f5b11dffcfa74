"""Why a Growth Medium step is refused."""

from rules.game import Wording
from rules.games.growth_medium.state import REPEAT, STACK, TOWARDS, State, room
from rules.kit.prose import count, listing
from rules.step import END, PASS, Step, who


class GrowthMediumRefusals(Wording[State]):
    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        names = view.board.names
        if off := [word for word in words if len(word) == 1 and word.isalpha() and word not in names]:
            return f"There is no circle {off[0]}: they run from a to {names[-1]}."
        if view.phase == "infect":
            return _why_no_start(view, words)
        if view.phase == "grow":
            return _why_no_growth(view, words)
        if words[0] in ("grow", "place"):
            return "Your chips grow by themselves when your turn starts. Now you move them."
        if words[0] == TOWARDS:
            return "That needs two circles with spare chips and a clear way there. Or move from one: `a b 2`."
        if words == REPEAT:
            if view.moves:
                return "Repeating has to be your turn's first move."
            return "None of your last turn's moves can be made again."
        if words == PASS:
            return f"To move nothing more, `{END[0]}` your turn."
        return _why_no_move(view, words) if words[0] in names and len(words) <= 3 else None


def _why_no_start(view: State, words: Step) -> str:
    if words[-1] in view.board.index and view.chips[view.board.index[words[-1]]]:
        return f"{who(0)} has already started on {words[-1]}."
    free = listing((view.board.names[at] for at in view.board.starts if not view.chips[at]), "or")
    return f"Your first chip goes on a circle with a black dot: {free}."


def _why_no_growth(view: State, words: Step) -> str | None:
    spare = view.supply(view.up)
    if words[0] != "grow":
        return f"Growth comes first: choose where to grow your last {count(spare, 'chip')}."
    if len(words) not in (2, 3) or words[1] not in view.board.index:
        return None
    if most := min(spare, view.owed[view.board.index[words[1]]]):
        return f"You can grow at most {most} on {words[1]}."
    return f"Nothing of yours can grow on {words[1]} now."


def _why_no_move(view: State, words: Step) -> str | None:
    board = view.board
    start = board.index[words[0]]
    if start not in view.held(view.up):
        return f"You have no chips on {words[0]}."
    if not view.ready(start):
        return f"A chip moves once a turn, and those on {words[0]} have moved."
    if len(words) == 1 or words[1] not in board.index:
        return None
    end = board.index[words[1]]
    if end not in board.neighbours[start]:
        joined = listing(board.names[at] for at in board.neighbours[start])
        return f"Chips move along one line, and {words[0]} is joined only to {joined}."
    if words[2:] == ("0",):
        return "Move at least 1 chip."
    if (space := room(view, end)) < view.ready(start):
        return f"An unnumbered circle holds at most {STACK} chips, so {space} can enter {words[1]}."
    return f"You have {count(view.ready(start), 'chip')} on {words[0]} that can still move."
