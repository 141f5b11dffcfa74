"""The rule that a refused step breaks."""

from rules.game import Wording
from rules.games.lunar_invaders import actions
from rules.games.lunar_invaders.actions import ACTIONS, COSTS, HOME, OBLIVION
from rules.games.lunar_invaders.state import (
    FACTORIES,
    INDEX,
    LINKS,
    NAMES,
    PADS,
    Board,
    State,
    building_sites,
    controls,
    moon_of,
    owner,
    points_held,
    reserve,
    size,
)
from rules.kit.prose import count, listing
from rules.kit.pyramids import SIZE_BY_NAME
from rules.step import Step


class LunarInvadersRefusals(Wording[State]):
    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        verb = words[0]
        if verb not in self.verbs:
            return None
        if view.retreating:
            refuges = listing((NAMES[at] for at in actions.retreats_from(view.board, view.announced)), "or")
            return f"First retreat to an empty space beside the one under attack: {refuges}."
        if view.announced:
            return _why_not_answer(view, verb)
        if verb == "pass":
            return "You have to take an action when you can."
        if verb not in ACTIONS:
            return "There is no action to answer. It is time for your own."
        if len(words) == 1:
            return _why_not_teleport(view.board, view.up, PADS[view.up], "") if verb == "teleport" else None
        if verb == "build" and words[1] in SIZE_BY_NAME:
            return _why_not_build_with_change(view.board, view.up, words)
        if words[1] not in INDEX:
            return "The spaces are a0 to a8 and b0 to b8."
        start, target = INDEX[words[1]], words[2] if words[2:] else ""
        if verb == "teleport":
            return _why_not_teleport(view.board, view.up, start, target)
        if verb == "build":
            return None if target else _why_not_build(view.board, view.up, start)
        return _why_not_march(view, words)


def _why_not_answer(view: State, verb: str) -> str | None:
    if verb == "allow":
        return None
    if verb not in COSTS:
        return "First answer the announced action. `allow;` before your own action does both at once."
    fitting = dict.fromkeys(step[0] for step in actions.malfunctions(view.announced, max(COSTS.values())))
    if verb == "redirect" and view.announced[-1] == HOME:
        return "A targeting error cannot stop a winning teleport. Only `shutdown` can."
    if verb not in fitting:
        return f"The malfunction for this action is {listing((f'`{each}`' for each in fitting), 'or')}."
    if COSTS[verb] > view.tokens[view.up]:
        return f"That costs {count(COSTS[verb], 'token')}, and you have {view.tokens[view.up]}."
    return "Pick another space on the same moon, but not its pad." if verb == "redirect" else None


def _why_not_teleport(board: Board, seat: int, pad: int, target: str) -> str | None:
    if pad not in PADS:
        return "A teleport starts from a pad, a0 or b0: `teleport a0 b3`."
    moon = moon_of(pad)
    if not board[pad]:
        return f"There is nothing on the pad {NAMES[pad]}."
    if points_held(board, seat, moon) < 2:
        return "You need two of that moon's control points to use its teleporter."
    if not controls(board, seat, moon):
        return "The enemy holds the other two control points, which jams the teleporter."
    if owner(board[pad]) == seat:
        if target == OBLIVION:
            return "Only an enemy can be beamed into oblivion."
        return "A piece lands on the other moon, anywhere but its pad."
    if moon == seat:
        return "Beaming an enemy back to their moon would win them the game. Send it to `oblivion`."
    return "An enemy is beamed onto another enemy on your moon, or into `oblivion`."


def _why_not_build(board: Board, seat: int, at: int) -> str:
    if at not in FACTORIES[moon_of(at)]:
        return "You build on factories, the square spaces with odd numbers."
    if board[at]:
        return "A factory has to be empty to build."
    if not reserve(board, seat):
        return "You have no pieces left in the bank."
    return f"You need both control points beside it: {listing(NAMES[flank] for flank in LINKS[at])}."


def _why_not_build_with_change(board: Board, seat: int, words: Step) -> str:
    if len(words) != 3 or words[2] not in INDEX:
        return "Name a size that change can make and a factory, as in `build medium a3`."
    if INDEX[words[2]] not in building_sites(board, seat) or not reserve(board, seat):
        return _why_not_build(board, seat, INDEX[words[2]])
    return f"A factory builds your smallest spare piece, and no change can make that a {words[1]}."


def _why_not_march(view: State, words: Step) -> str | None:
    verb, board, start = words[0], view.board, INDEX[words[1]]
    if owner(board[start]) != view.up:
        return f"You have no unit on {words[1]}."
    if len(words) < 3:
        return f"The unit on {words[1]} cannot {verb} now."
    if INDEX.get(words[2]) not in LINKS[start]:
        return f"{words[1]} is connected only to {listing(NAMES[at] for at in LINKS[start])}."
    other = board[INDEX[words[2]]]
    fitting = {None: ("move", "divide"), view.up: ("combine", "transfer")}.get(owner(other), ("attack",))
    if verb not in fitting:
        if not other:
            return f"{words[2]} is empty, so you can only move or divide there."
        if owner(other) == view.up:
            return f"{words[2]} is yours, so you can only combine or transfer there."
        reason = _why_not_attack(view, words) if verb == "move" else None
        return reason or f"{words[2]} holds an enemy, so you can only attack there."
    if verb == "attack":
        return _why_not_attack(view, words)
    if verb in ("move", "combine"):
        return None
    pips = SIZE_BY_NAME.get(words[3], 0) if words[3:] else 1
    if pips >= size(board[start]):
        return "Part of the unit has to stay behind."
    return "The bank lacks the pieces to make that change." if pips and len(words) <= 4 else None


def _why_not_attack(view: State, words: Step) -> str | None:
    mine, theirs = (size(view.board[INDEX[word]]) for word in words[1:3])
    if mine < theirs:
        return f"An attacker must be at least as big as the defender: that is {mine} against {theirs}."
    if words[1:3] == view.barred:
        return "That unit has just retreated from there, so it cannot attack straight back."
    return None
