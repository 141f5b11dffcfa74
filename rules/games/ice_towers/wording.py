"""Ice Towers in words."""

from collections.abc import Sequence

from rules.game import Event, Wording
from rules.games.ice_towers.state import DOWN, State, fits, minable, piece_words, splittable
from rules.kit.prose import count, listing
from rules.kit.pyramids import COLOURS, Piece, colour_of, name_of, pips, size_name_of, trios
from rules.kit.seats import leaders
from rules.step import DONE, Step, who

GHOST_NEEDS_TWO = "The ghost haunts only games for two."
TIMER_RINGS = Event("The timer rings.")

_PIECES = frozenset(trios(COLOURS))


def declined(view: State, seat: int) -> Event:
    return Event(f"{who(seat)} is done." if view.live else f"{who(seat)} passes.")


def acted(view: State, seat: int, step: Step, made: str, places: tuple[str, ...]) -> Event:
    """`view` is the table before the action, and `made` is the tower that pieces moved to."""
    if step[0] == "split" and made:
        return Event(f"{who(seat)} splits tower {step[1]}, making tower {made}.", places)
    if step[0] == "split":
        return Event(f"{who(seat)} splits tower {step[1]}.", places)
    piece, target = step[-2][:2], step[-1]
    actor, name = f"The ghost, moved by {who(seat)}," if view.is_ghost(piece) else who(seat), name_of(piece)
    if step[0] == "cap" and target in view.lone:
        text = f"{actor} caps a {name_of(target)} with a {name}: tower {made}."
    elif step[0] == "cap":
        text = f"{actor} caps tower {target} with a {name}."
    elif target == DOWN:
        text = f"{actor} mines a {name} from tower {step[1]} and sets it down."
    elif target in view.lone:
        text = f"{actor} mines a {name} from tower {step[1]} and caps a {name_of(target)}: tower {made}."
    else:
        text = f"{actor} mines a {name} from tower {step[1]} and caps tower {target}."
    return Event(text, places)


def result(state: State) -> str:
    best, points = leaders(state.scores), state.scores[-1]
    if best == (state.players,):
        return f"The ghost wins, with {points} points. {_ending(state)}"
    if state.players in best:
        return f"{_ending(state)} The ghost only ties for the lead with {points} points."
    return _ending(state)


def _ending(state: State) -> str:
    if state.rang:
        return "Time is up."
    if state.repeated:
        return "The same position has come up three times."
    if state.done:
        return "Everyone is done." if state.live else "Everyone passes."
    return "No action is left."


class IceTowersWording(Wording[State]):
    def describe(self, view: State, seat: int | None) -> str:
        lines = []
        for seat, (colour, score) in enumerate(zip(view.colours, view.scores, strict=True)):
            name = who(seat) if seat < view.players else "The ghost"
            lone = " ".join(piece for piece in view.lone if colour_of(piece) == colour) or "none"
            facts = [name, colour, count(score, "point")]
            if seat in view.done:
                facts.append("done" if view.live else "passed")
            lines.append(f"{', '.join(facts)}. Lone pieces: {lone}.")
        lines.append("Towers, bottom piece first:" if view.named else "There are no towers.")
        lines += [
            f"Tower {name}: {' '.join(piece_words(t))} ({pips(t)} points)" for name, t in view.named.items()
        ]
        if view.minutes:
            lines.append(f"The game ends {view.minutes} minutes after its start.")
        return "\n".join(lines)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        match words:
            case ("cap",):
                return "Which lone piece do you cap with? Smalls fit on anything, so save them."
            case ("mine",):
                return "Which tower do you take a piece out of?"
            case ("mine", name):
                return f"Which piece comes out of tower {name}?"
            case ("cap", word) | ("mine", _, word):
                return f"What does the {name_of(word[:2])} cap?"
            case ("split",):
                return "Which tower do you split?"
            case ("split", name):
                return f"Where do you split tower {name}?"
        if not view.named:
            return "Start a tower: cap another colour's piece with one of yours, the same size or smaller."
        if view.live:
            return "No turns: cap, mine or split whenever you like. The game ends when everyone is done."
        return "Cap, mine, split or pass. The game ends when everyone passes in a row."

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        match words:
            case ("cap", piece, *target) if piece in _PIECES:
                if piece[0] not in view.letters(seat):
                    return f"You play {view.colours[seat]}, and move only your own pieces."
                if piece not in view.lone:
                    return f"No {name_of(piece)} stands alone. A piece in a tower has to be mined."
                return _why_not_cap(view, piece, target[0]) if target else f"A {name_of(piece)} fits nowhere."
            case ("cap", *_):
                return "Name your piece, then what it caps: `cap r1 4`, or `cap r1 b3` for a lone piece."
            case ("mine" | "split", name, *_) if name not in view.named:
                return _no_tower(view)
            case ("mine" | "split", name, word, *_) if word not in piece_words(view.named[name]):
                return f"From the bottom, tower {name} has {listing(piece_words(view.named[name]))}."
            case ("mine", name, *rest):
                return _why_not_mine(view, seat, name, rest)
            case ("split", name, *rest):
                return _why_not_split(view, seat, name, rest)
            case ("mine",):
                return "You can mine only a tower that holds two of your pieces, with another colour on top."
            case ("split",):
                return "No tower has two touching pieces of one colour other than yours."
        return None

    def label(self, view: State, seat: int, words: Step) -> str:
        match words:
            case (verb,):
                return "I'm done" if words == DONE else verb.capitalize()
            case ("cap", piece):
                return f"with {_piece(view, piece)}"
            case (_, name):
                return _tower(view, name)
            case ("mine" | "split" as verb, name, word):
                level = piece_words(view.named[name]).index(word) + 1
                return f"{'for' if verb == 'mine' else 'under'} {_piece(view, word[:2])} (level {level})"
        if words[-1] == DOWN:
            return "and set it down"
        return f"onto {_tower(view, words[-1]) if words[-1] in view.named else 'lone ' + name_of(words[-1])}"

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        """None: each seat has actions of its own, and giving up must not be the only button."""
        return ()

    def topic(self, view: State) -> str:
        return "" if view.towers else "capping"


def _piece(view: State, piece: Piece) -> str:
    return f"{size_name_of(piece)} ghost" if view.is_ghost(piece) else name_of(piece)


def _tower(view: State, name: str) -> str:
    tower = view.named[name]
    return f"tower {name} ({colour_of(tower[-1])}, {pips(tower)} pts)"


def _no_tower(view: State) -> str:
    return f"There is no such tower. Towers on the table: {listing(view.named, empty='none')}."


def _why_not_cap(view: State, piece: Piece, target: str) -> str | None:
    if target in _PIECES and target not in view.lone:
        return f"No {name_of(target)} stands alone now. Name a tower by its number."
    if target not in view.lone and target not in view.named:
        return _no_tower(view)
    if target in view.lone and view.is_ghost(piece):
        return "The ghost never caps a lone piece."
    top = view.named.get(target, (target,))[-1]
    if top[0] == piece[0]:
        return "A piece cannot cap its own colour."
    return None if fits(piece, top) else f"A {name_of(piece)} is too big to cap a {name_of(top)}."


def _why_not_mine(view: State, seat: int, name: str, rest: list[str]) -> str | None:
    tower, letters = view.named[name], view.letters(seat)
    letter = rest[0][0] if rest else letters[0]
    if letter not in letters:
        return f"You play {view.colours[seat]}, and mine only your own pieces."
    if tower[-1][0] == letter:
        return f"{colour_of(tower[-1]).capitalize()} is on top of tower {name}, so cannot mine it."
    if not minable(tower, letter):
        return "Mining takes at least two pieces of the colour in the tower."
    if rest and piece_words(tower).index(rest[0]) not in minable(tower, letter):
        return "Of like pieces that touch, name the lowest: it comes to the same."
    if len(rest) < 2:
        return None
    if rest[1] == name:
        return "A mined piece cannot go back on the tower that it came from."
    if rest[1] == DOWN:
        return "A mined piece has to cap something if it can. Only when it cannot is it set down."
    return _why_not_cap(view, rest[0][:2], rest[1])


def _why_not_split(view: State, seat: int, name: str, rest: list[str]) -> str | None:
    tower = view.named[name]
    if allowed := [piece_words(tower)[level] for level in splittable(tower, view.letters(seat)[0])]:
        named = rest and rest[0] in allowed
        return None if named else f"Name the upper piece of another colour's pair: {listing(allowed, 'or')}."
    if splittable(tower, ""):
        return "You cannot split your own colour."
    return f"A split goes between two touching pieces of one colour, and tower {name} has no such pair."
