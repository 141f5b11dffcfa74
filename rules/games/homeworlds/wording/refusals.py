"""The rule that a refused step breaks."""

from rules.game import Wording
from rules.games.homeworlds.actions import POWER_OF, has_power, owners, smallest
from rules.games.homeworlds.notation import (
    COLOUR,
    FORMS,
    LONGEST_NAME,
    NAMING_VERBS,
    PIECE,
    SYSTEM,
    is_free,
    is_reserved,
)
from rules.games.homeworlds.state import COLOURS, JUNIOR, PIECES, State, System, connected, largest
from rules.games.homeworlds.turns import SWAP, offered_steps
from rules.games.homeworlds.wording.terms import POWERS, place
from rules.kit.prose import count, listing
from rules.kit.pyramids import LARGE, SIZE_NAMES, Piece, colour_of, name_of, size_name_of, size_of
from rules.parser import quoted
from rules.step import PASS, Step

HANDICAPS_NEED_TWO = "Timewarp, red alert and brain transference are for two players."
GOALS_NEED_THREE = "Left-hand target and good and evil need 3 or 4 players."
_OWN_HOME_LOST = "That would lose you the game: you need a ship at your own homeworld when your turn ends."


class HomeworldsRefusals(Wording[State]):
    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        verb = words[0]
        if view.setting_up and verb != "homeworld":
            return "First set up your homeworld: two stars and a large ship, such as `homeworld b1 r2 g3`."
        if verb == "homeworld" and not view.setting_up:
            return "You already have your homeworld."
        form = FORMS.get(verb, ())
        step = words[: len(form) + 1]
        if step in self.steps(view, seat):
            return _why_not_named(view, words[-1]) if verb in NAMING_VERBS and words[:-1] == step else None
        if not view.setting_up and (step in offered_steps(view) or words in offered_steps(view)):
            return _OWN_HOME_LOST
        if words == SWAP:
            return _why_not_swap(view)
        if reason := _why_not_now(view, verb):
            return reason
        if not form:
            return None
        for kind, word in zip(form, words[1:], strict=False):
            if reason := _why_not_word(view, verb, kind, word):
                return reason
        if len(words) <= len(form):
            return (
                f"The whole step is `{verb} {' '.join(form)}`, and none that starts {quoted(words)} is legal."
            )
        return _why_not_there(view, step)


def _why_not_named(view: State, name: str) -> str | None:
    if is_reserved(name):
        return f"`{name[:LONGEST_NAME]}` already means something in a move. Pick another name."
    if view.system(name) or name in view.home_names:
        return f"There is already a system called {name.capitalize()}. Pick another name, or leave it out."
    if not is_free(view, name):
        return f"A name has up to {LONGEST_NAME} Latin, Greek or Cyrillic letters and digits."
    return None


def _why_not_swap(view: State) -> str:
    if not view.may_swap or view.up != JUNIOR:
        return "Only the junior officer may change places, once, in a game with brain transference."
    return "You may change places only before your action, and after any bonus turns."


def _why_not_now(view: State, verb: str) -> str | None:
    given = view.sacrificed
    if verb == "sacrifice" and given:
        return "You may sacrifice only one ship a turn."
    if verb == "sacrifice" and not view.actions:
        return "A sacrifice takes the place of your action, and you have already used that."
    if verb in (*POWER_OF, *PASS) and not view.actions:
        if given:
            return f"A {name_of(given)} buys {count(size_of(given), 'action')}, and you have none left."
        return "You have used this turn's one action. Only a sacrifice, made first, gives more."
    if verb in POWER_OF and given and POWER_OF[verb] != given[0]:
        return f"You sacrificed a {colour_of(given)} ship, so this turn you can only {POWERS[given[0]]}."
    return None


def _why_not_word(view: State, verb: str, kind: str, word: str) -> str | None:
    if kind == PIECE and word in COLOURS:
        return f"Say which size of {COLOURS[word]} you mean: `{word}1`, `{word}2` or `{word}3`."
    if kind == PIECE and word not in PIECES:
        return f"{quoted((word,))} is not a piece. Type r, y, g or b and a size from 1 to 3, such as `g1`."
    if kind == COLOUR and word not in COLOURS.values():
        return f"{quoted((word,))} is not one of the colours: red, yellow, green and blue."
    if kind != SYSTEM or view.system(word):
        return None
    if word in PIECES and verb == "move":
        return "To fly to a new star from the bank, use `discover` in place of `move`."
    return (
        f"There is no system {quoted((word,))} on the map. A star goes back to the bank with its last ship."
    )


def _why_not_there(view: State, step: Step) -> str | None:
    if step[0] == "homeworld":
        return _why_not_homeworld(view, step[1:])
    verb, ship = step[:2]
    system = view.system(step[FORMS[verb].index(SYSTEM) + 1])
    assert system
    where, fleet = place(view, system.name), system.fleets[view.up]
    if verb == "catastrophe":
        found = system.population(step[2][0])
        return (
            f"A catastrophe needs 4 pieces of one colour, and {where} has {count(found, step[2] + ' piece')}."
        )
    if verb not in ("build", "attack") and ship not in fleet:
        theirs = " That one is an enemy's." if owners(view, system, ship) else ""
        return f"You have no {name_of(ship)} at {where}.{theirs}"
    if not fleet:
        return f"You need a ship of your own at {where} to {verb} there."
    if not has_power(view, system, POWER_OF[verb]):
        colour = COLOURS[POWER_OF[verb]]
        return f"To {verb} you need {colour} at {where}: a {colour} star, or a {colour} ship of your own."
    if verb == "build":
        return _why_not_build(view, system, ship)
    if verb == "attack":
        return _why_not_attack(view, system, ship)
    return _why_not_trade(ship, step[2]) if verb == "trade" else _why_not_fly(view, system, step)


def _why_not_homeworld(view: State, picks: Step) -> str:
    if size_of(picks[2]) != LARGE:
        return "Your first ship is a large one. Name the two stars first, and the ship last."
    short = next(piece for piece in picks if picks.count(piece) > view.bank()[piece])
    return f"The bank has only {count(view.bank()[short], name_of(short))} left."


def _why_not_build(view: State, system: System, ship: Piece) -> str:
    colour, bank = colour_of(ship), view.bank()
    if colour not in map(colour_of, system.fleets[view.up]):
        where = place(view, system.name)
        return f"You can build only a colour that you have there, and you have no {colour} ship at {where}."
    due = smallest(bank, ship[0])
    if not due:
        return f"The bank has no {colour} piece left."
    gone = "" if bank[ship] else f"The bank has no {name_of(ship)}. "
    return f"{gone}You must build the smallest {colour} in the bank, which is a {name_of(due)}."


def _why_not_trade(old: Piece, new: Piece) -> str:
    if size_of(old) != size_of(new):
        return f"A trade keeps the size: a {name_of(old)} can only become another {size_name_of(old)}."
    return "A trade has to change the ship's colour." if old == new else f"The bank has no {name_of(new)}."


def _why_not_attack(view: State, system: System, ship: Piece) -> str:
    where, best = place(view, system.name), largest(system.fleets[view.up])
    if not owners(view, system, ship):
        star = " Stars cannot be attacked." if ship in system.stars else ""
        return f"There is no enemy {name_of(ship)} at {where}.{star}"
    if size_of(ship) > best:
        return (
            f"A {name_of(ship)} is too big to attack: your largest ship at {where} is a {SIZE_NAMES[best]}."
        )
    return f"Name a player who has a {name_of(ship)} at {where}, after the system."


def _why_not_fly(view: State, system: System, step: Step) -> str:
    end = view.system(step[3]) if step[0] == "move" else None
    stars, where = end.stars if end else (step[3],), place(view, system.name)
    if end is system:
        return f"That ship is already at {where}."
    if connected(system.stars, stars):
        return f"The bank has no {name_of(step[3])}."
    shared = listing(
        SIZE_NAMES[size] for size in sorted({*map(size_of, stars)} & {*map(size_of, system.stars)})
    )
    goal = place(view, end.name) if end else f"a {name_of(step[3])} star"
    return f"There is no way from {where} to {goal}: they are not connected, as both have a {shared} star."
