"""Plays a transcript's commands, and allows what SuperDuperGames allowed and Parlor's own games do not."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import takewhile

from msgspec import structs

from rules import spelling
from rules.errors import IllegalMove, MoveError, RecordError, SetupError
from rules.games.homeworlds.actions import new_name, owners
from rules.games.homeworlds.notation import FORMS, NAMING_VERBS, PIECE, SYSTEM, VERBS, full_verb, is_free
from rules.games.homeworlds.state import EVIL, GOOD, GOOD_AND_EVIL, HOMES, LEFT_HAND_TARGET, State, empty_home
from rules.games.homeworlds.transcript.layout import DRAW, UNFINISHED, Transcript, Turn
from rules.games.homeworlds.turns import offered_steps
from rules.info import Value
from rules.kit.seats import next_seat
from rules.line import Line
from rules.match import Match
from rules.parser import quoted, verbs_meant
from rules.registry import find
from rules.step import END, PASS, Step, seat_word, who, with_names

VARIANTS: dict[str, tuple[str, Value]] = {
    "sinister": ("goal", LEFT_HAND_TARGET),
    "left man down": ("goal", LEFT_HAND_TARGET),
    "good and evil": ("goal", GOOD_AND_EVIL),
    "red alert": ("red_alert", True),
    "brain transference": ("brain_transference", True),
    **{f"timewarp {turns}": ("timewarp", turns) for turns in (1, 2, 3)},
}
"""The option that each name in the `Variants` header sets. The first two are the site's own."""


class Replay:
    def __init__(self, transcript: Transcript) -> None:
        self.transcript = transcript
        self.turns = list(_without_passes_before_set_up(transcript))
        self.names = _seating(transcript, self.turns)
        self.seats = {name.casefold(): seat for seat, name in enumerate(self.names)}
        self.sides = {side: self.seats.get(name.casefold()) for name, side in transcript.participants.items()}
        self.systems = {name: HOMES[seat] for name, seat in self.seats.items()}
        """What each of the transcript's names is called here, where not every name is allowed."""
        self.match = _start(transcript, len(self.names))

    def run(self) -> Match[State]:
        last_lines = {self.seats.get(turn.player.casefold()): turn.line for turn in self.turns}
        for turn in self.turns:
            seat = self.seats.get(turn.player.casefold())
            if seat is None:
                raise RecordError(f"Line {turn.line}: {turn.player!r} has no homeworld in this game.")
            while self._is_skipped(seat) and last_lines.get(self.match.state.up, 0) < turn.line:
                self._drop_out()
            self._play_turn(turn, seat)
        self._play_unnumbered()
        return self._with_recorded_result()

    def _is_skipped(self, mover: int) -> bool:
        """Whether the seat that is up is passed over, in a game that can go on without it."""
        contenders = self.match.contenders
        return mover in contenders and mover not in self.match.to_act and len(contenders) > 2

    def _drop_out(self) -> None:
        """The seat that is up leaves the game. Its ships stay, as an eliminated player's do."""
        state, seat = self.match.state, self.match.state.up
        systems, out = state.systems, (*state.out, seat)
        if state.setting_up:
            systems = (*systems, empty_home(seat, state.players))
        state = structs.replace(state, systems=systems, out=out, up=next_seat(seat, state.players, out))
        self.match = replace(self.match, state=state).resign(seat, f"{who(seat)} leaves the game.")

    @contextmanager
    def _blaming(self, number: int) -> Iterator[None]:
        """Report a refused move as a fault in that line of the transcript."""
        try:
            yield
        except MoveError as error:
            raise RecordError(f"Line {number}: {with_names(error.reason, self.names)}") from None

    def _play_turn(self, turn: Turn, seat: int) -> None:
        with self._blaming(turn.line):
            line = Line.begin(self.match, seat)
        for number, text in turn.commands:
            with self._blaming(number):
                line = self._then_command(line, text) if spelling.split(text) else line
        if not line.steps:
            raise RecordError(f"Line {turn.line}: the turn has no command.")
        unfinished = turn is self.turns[-1] and turn.commands[-1].text == UNFINISHED
        self.match = line.played() if unfinished else _ended(line)

    def _play_unnumbered(self) -> None:
        """A turn ends with a line of several commands, or at an action that it has no room for."""
        line: Line[State] | None = None
        for number, text in self.transcript.unnumbered:
            commands = spelling.parts(text)
            with self._blaming(number):
                if line and commands and _is_next_turn(line, commands[0]):
                    self.match, line = _ended(line), None
                for command in commands:
                    line = _then(line or Line.begin(self.match, self.match.state.up), command)
            if line and len(commands) > 1:
                self.match, line = _ended(line), None
        if line:
            self.match = _ended(line)

    def _then_command(self, line: Line[State], command: str) -> Line[State]:
        """Like the site, this ignores whatever trails a piece or a whole command."""
        state, (first, *given) = line.preview.state, command.casefold().split()
        verb = _verb(first) if given or first != "swap" else first
        form = FORMS.get(verb, ())
        words = [verb, *(self._word(kind, word) for kind, word in zip(form, given, strict=False))]
        extra = "".join(given[len(form) :][:1])
        if verb == "attack" and len(words) == 3:
            words += self._owner(state, words, given[0][2:3] or extra[:1])
        played = _then(line, " ".join(words))
        name = self._name(state, verb, extra) if verb in NAMING_VERBS and extra else ""
        return line.then((*played.steps[-1], name)) if name else played

    def _word(self, kind: str, word: str) -> str:
        if kind == SYSTEM:
            return self.systems.get(word, word)
        return word[:2] if kind == PIECE else word

    def _owner(self, state: State, attack: list[str], side: str) -> list[str]:
        """The attacked player, where it has to be named. Elsewhere the site ignored a wrong side."""
        system, seat = state.system(attack[2]), self.sides.get(side)
        shared = system and len(owners(state, system, attack[1])) > 1
        return [seat_word(seat)] if shared and seat is not None else []

    def _name(self, state: State, verb: str, given: str) -> str:
        """What a new system is called here. A home needs no name of its own."""
        name = "".join(spelling.split(given))
        if not name or not is_free(state, name):
            name = ""
        if verb == "homeworld":
            return name
        if state.system(self.systems.get(given, "")):
            raise IllegalMove(f"There is already a system called {quoted(spelling.split(given))}.")
        name = name or new_name(state)
        self.systems = {old: here for old, here in self.systems.items() if here != name} | {given: name}
        return name

    def _with_recorded_result(self) -> Match[State]:
        """The header's winner wins. Where the moves do not end the game, the others gave up."""
        match, recorded = self.match, self.transcript.listed("winner")
        winners = tuple(sorted({self.seats[name] for name in recorded if name in self.seats}))
        if recorded == [DRAW] and not match.outcome:
            return match.ended("The players agree on a draw.")
        if not winners or (match.outcome and match.outcome.winners == winners):
            return match
        if match.outcome or len(winners) > 1 or winners[0] not in match.contenders:
            return match.ended("That is the transcript's result, though its moves do not give it.", winners)
        for seat in match.contenders:
            if seat not in winners:
                match = match.resign(seat, f"{who(seat)} resigns, or runs out of time.")
        return match


def _verb(word: str) -> str:
    """The verb that a command's first word stands for. `s` is a sacrifice, not a swap."""
    return next(iter(verbs_meant(full_verb(word), VERBS)), word)


def _without_passes_before_set_up(transcript: Transcript) -> Iterator[Turn]:
    """Such a pass only hands over the first turn."""
    set_up = [turn.player for turn in transcript.turns if turn.commands[0].sets_up]
    homeless = {name.casefold() for name in (*set_up, *transcript.participants)}
    for turn in transcript.turns:
        verbs = tuple(map(_verb, spelling.split(turn.commands[0].text)[:1]))
        if turn.player.casefold() not in homeless or verbs != PASS:
            homeless.discard(turn.player.casefold())
            yield turn


def _seating(transcript: Transcript, turns: list[Turn]) -> tuple[str, ...]:
    """Seats go in the order of the set-ups. Listed players who never set up come last."""
    if transcript.unnumbered:
        set_ups = list(takewhile(lambda command: command.sets_up, transcript.unnumbered))
        names = [f"Player {seat + 1}" for seat in range(max(2, len(set_ups)))]
    elif turns or transcript.participants:
        set_up = [turn.player for turn in turns[:2]]
        set_up += [turn.player for turn in takewhile(lambda turn: turn.commands[0].sets_up, turns[2:])]
        everyone = (*set_up, *transcript.participants)
        spellings = {name.casefold(): name for name in reversed(everyone)}
        names = [spellings[name] for name in dict.fromkeys(map(str.casefold, everyone))]
    else:
        raise RecordError("The transcript has no turn. One starts like `1) name: Homeworld B1 R2 G3`.")
    if not 2 <= len(names) <= len(HOMES):
        line = turns[0].line if turns else 1
        raise RecordError(f"Line {line}: Homeworlds is for 2 to 4 players, and the set-up has {len(names)}.")
    return tuple(names)


def _start(transcript: Transcript, players: int) -> Match[State]:
    variants = " ".join(transcript.listed("variants"))
    options = dict(option for name, option in VARIANTS.items() if name in variants)
    if players == 2:
        options.pop("goal", None)
    try:
        match: Match[State] = Match.start(find("homeworlds"), players, options)
    except SetupError as error:
        raise RecordError(f"The transcript's variants do not fit its players. {error}") from None
    if not match.state.roles:
        return match
    roles = tuple(transcript.listed("roles"))
    if len(roles) != players or not set(roles) <= {GOOD, EVIL}:
        raise RecordError("A game of good and evil needs each seat's role, as in `Roles: good, evil, good`.")
    return Match.at(match.game, players, match.options, structs.replace(match.state, roles=roles), None)


def _is_next_turn(line: Line[State], command: str) -> bool:
    free = _verb(spelling.split(command)[0]) in ("catastrophe", "end")
    return not free and (line.turn_over or line.final or not line.preview.state.actions)


def _then(line: Line[State], command: str) -> Line[State]:
    """With one more step. Unlike in play, it may give up the mover's own home."""
    state, typed = line.preview.state, spelling.split(command)
    if state.setting_up and "-" in command.split()[1:3]:
        raise IllegalMove("A home with one star is a handicap that Parlor does not have.")
    if typed and not state.setting_up and not line.turn_over:
        step: Step = line.base.game.words(state, line.seat, (_verb(typed[0]), *typed[1:]))
        if step in offered_steps(state):
            return line.then(step)
    return line.then_line(command)


def _ended(line: Line[State]) -> Match[State]:
    return (line if line.turn_over or line.final else line.then(END)).played()
