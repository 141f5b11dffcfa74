"""World War 5 in words."""

from collections.abc import Sequence

from rules.game import Event, Wording
from rules.games.world_war_5.state import Battle, State, odds
from rules.games.world_war_5.world import CONTINENT_OF, CONTINENTS, NEIGHBOURS
from rules.kit.prose import listing
from rules.kit.pyramids import LARGE, SIZE_NAMES, SIZES, SMALL, size_name_of, size_of
from rules.step import Step, who

LAST_STANDING = "Everyone else is out."
_ACT = "Move, invade, grow or build. To win, fill another continent and keep a piece at home."
_QUESTIONS = {
    ("grow", 1): "Which piece at home grows one size?",
    ("build", 1): "Where at home does the new small go?",
    ("move", 1): "Which piece moves?",
    ("move", 2): "Which empty territory does it move to?",
    ("invade", 1): "Which piece attacks? Each side rolls a die for each pip, and a tie goes to the defender.",
    ("invade", 2): "Which territory does it attack? The figure is your chance to win the roll.",
}


def conquered(continent: str) -> str:
    return f"{CONTINENTS[continent].name} is conquered."


def acted(after: State, seat: int, step: Step) -> list[Event]:
    """Any step but an invasion or a retreat."""
    player, land = who(seat), step[1].title()
    match step:
        case ("home", continent):
            return [Event(f"{player} takes {CONTINENTS[continent].name}.")]
        case ("place", _) if len(after.garrison(seat)) == 1:
            text = f"{player} places a small in {land}."
        case ("place", _):
            large = next(each for each in after.garrison(seat) if size_of(after.board[each]) == LARGE)
            return [
                Event(f"{player} places a medium in {land}.", step[1:]),
                Event(f"The large goes to {large.title()}.", (large,)),
            ]
        case ("move", _, end):
            text = f"{player} moves {land} → {end.title()}."
        case ("build", _):
            text = f"{player} builds a small in {land}."
        case _:
            text = f"{player} grows {land} to a {size_name_of(after.board[step[1]])}."
    return [Event(text, step[1:])]


def invaded(seat: int, battle: Battle) -> Event:
    start, target = battle.start.title(), battle.target.title()
    attack, defence = sum(battle.attack), sum(battle.defence)
    if battle.won:
        text = f"{who(seat)} invades {target} from {start} and wins, {attack} to {defence}."
    else:
        text = f"{who(seat)} invades {target} from {start} and fails, {attack} to {defence}."
    return Event(text, (battle.start, battle.target))


def retreated(seat: int, battle: Battle, refuge: str) -> Event:
    text = f"{who(seat)} retreats {battle.target.title()} → {refuge.title()}."
    return Event(text, (battle.start, battle.target, refuge))


def shrunk(land: str, size: int) -> Event:
    return Event(f"{land.title()} has no retreat, and its piece shrinks to a {SIZE_NAMES[size]}.", (land,))


def destroyed(battle: Battle) -> Event:
    text = f"{battle.target.title()} has no retreat, and its piece is destroyed."
    return Event(text, (battle.start, battle.target))


def eliminated(seat: int) -> Event:
    return Event(f"{who(seat)} has no piece at home, and is out.")


class WorldWar5Wording(Wording[State]):
    def describe(self, view: State, seat: int | None) -> str:
        lines = [_player(view, each) for each in range(len(view.homes))]
        if view.retreating and view.battle:
            lost, winner = view.battle.target.title(), view.battle.start.title()
            lines.insert(0, f"{lost} has fallen to {winner} and must retreat.")
        lines.append("Each territory is linked to the rest of its continent, and to those in brackets.")
        lines += [f"{each.name}: {'; '.join(map(_links, each.territories))}." for each in CONTINENTS.values()]
        return "\n".join(lines)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if len(view.homes) < view.players:
            return "Choose your home continent."
        if view.placing and view.garrison(seat):
            return "Place your medium. Your large takes the territory that is left."
        if view.placing:
            return "Place your small in one of your three territories."
        if view.retreating and view.battle:
            return f"{view.battle.target.title()} is lost. Where does its piece retreat to?"
        return _QUESTIONS[words[0], len(words)] if words else _ACT

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        verb, lands = words[0], words[1:]
        if len(view.homes) < view.players:
            return "Choose a continent that nobody has taken, as in `home europe`."
        if view.placing:
            return f"Place a piece in an empty territory of {CONTINENTS[view.homes[seat]].name}."
        if view.retreating and view.battle:
            refuges = listing(map(str.title, view.refuges(view.battle.target)), "or")
            return f"You must retreat to an empty, linked territory: {refuges}."
        if verb not in ("grow", "build", "move", "invade") or not lands:
            return None
        if not all(land in CONTINENT_OF for land in lands):
            return "Name territories as the map does, such as `peru` or `egypt`."
        if verb != "build" and view.owners.get(lands[0]) != seat:
            return f"You have no piece in {lands[0].title()}."
        if verb in ("grow", "build"):
            return _why_not_recruit(view, seat, verb, lands[0]) if len(lands) == 1 else None
        return _why_not_march(view, seat, lands[0], lands[1]) if len(lands) == 2 else None

    def label(self, view: State, seat: int, words: Step) -> str:
        match words:
            case ("home",):
                return "Home:"
            case ("home", word):
                return CONTINENTS[word].name
            case ("place",):
                return "Medium" if view.garrison(seat) else "Small"
            case (verb,):
                return verb.capitalize()
            case ("place" | "build", land):
                return f"in {land.title()}"
            case ("retreat", land):
                fatal = view.battle and view.abandons_home(view.battle.target, land)
                return f"to {land.title()} (you are out!)" if fatal else f"to {land.title()}"
            case ("invade", start, end):
                chance = odds(size_of(view.board[start]), size_of(view.board[end]))
                return f"into {end.title()} ({chance:.0%})"
            case (_, _, end):
                return f"to {end.title()}"
        size = size_name_of(view.board[words[1]])
        army = f"{size} in {words[1].title()}"
        return f"with {army}" if words[0] == "invade" else army

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        return self.steps(view, seat) if view.placing or view.retreating else ()

    def topic(self, view: State) -> str:
        return "setting-up" if view.placing else "invading" if view.retreating else "your-turn"


def _player(view: State, seat: int) -> str:
    home = CONTINENTS[view.homes[seat]]
    if seat in view.out:
        return f"{who(seat)} ({home.colour}) is out."
    armies = (f"{size_name_of(view.board[land])} in {land.title()}" for land in view.held(seat))
    spare = listing(f"{view.spare(seat, size)} {SIZE_NAMES[size]}" for size in SIZES)
    held = listing(armies, empty="no pieces")
    return f"{who(seat)} ({home.colour}, home {home.name}): {held}. Spare: {spare}."


def _links(land: str) -> str:
    abroad = (beside.title() for beside in NEIGHBOURS[land] if CONTINENT_OF[beside] != CONTINENT_OF[land])
    return f"{land.title()} ({', '.join(abroad)})"


def _why_not_recruit(view: State, seat: int, verb: str, land: str) -> str:
    if land not in view.homeland(seat):
        return f"You can {verb} only on your home continent, {CONTINENTS[view.homes[seat]].name}."
    if verb == "build" and land in view.board:
        return f"{land.title()} is taken, and a territory holds only one piece."
    size = SMALL if verb == "build" else size_of(view.board[land]) + 1
    return "A large cannot grow." if size > LARGE else f"All three of your {SIZE_NAMES[size]}s are in play."


def _why_not_march(view: State, seat: int, start: str, end: str) -> str:
    if end not in NEIGHBOURS[start]:
        return f"{start.title()} is linked only to {listing(map(str.title, NEIGHBOURS[start]))}."
    if view.owners.get(end) == seat:
        return f"Your own piece is in {end.title()}, and you cannot push it."
    if not view.may_march(start, end):
        return "That is your last piece at home, and you would be out if it left."
    if end in view.board:
        return f"{end.title()} is held, so it takes `invade {start} {end}`."
    return f"{end.title()} is empty, so just `move {start} {end}`."
