"""The engine: an immutable match of any game."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Integral
from operator import attrgetter
from typing import Generic

from msgspec import structs, to_builtins

from rules import endings, record_format, repetition, transcript
from rules.chance import NO_CHANCE, chance_at
from rules.errors import IllegalMove, SetupError
from rules.game import Event, Game, Outcome, S
from rules.info import Options
from rules.kit.prose import listing
from rules.log import Entry, Kind, events_for, last_turns, since_turn_of, standing
from rules.reader import LineReader
from rules.step import END, Named, Step, is_lone_end, names_open, who, with_names

_MOST_LONE_ENDS = 100


@dataclass(frozen=True)
class Match(Generic[S]):
    game: Game[S]
    players: int
    options: Options
    seed: int | None
    state: S
    log: tuple[Entry[S], ...]
    """All of it, or only its newest entries: play needs no more than `RECENT_ENTRIES`."""
    opened: tuple[int, ...]
    """For each seat, the log position at which its present decision opened."""
    resigned: frozenset[int] = frozenset()
    verdict: Outcome | None = None
    """An ending from outside the rules, such as an agreed draw."""

    @classmethod
    def start(cls, game: Game[S], players: int, options: Options, seed: int | None = None) -> Match[S]:
        info = game.info
        if type(players) is not int or players not in info.players:
            raise SetupError(f"{info.title} is for {info.player_range} players, not {players!r}.")
        if not isinstance(options, Mapping):
            raise SetupError(f"Options are a dict, not {type(options).__name__}.")
        if not isinstance(seed, Integral | None):
            raise SetupError(f"A seed is a whole number, not {type(seed).__name__}.")
        settled, seed = info.settle(options), None if seed is None else int(seed)
        if reason := game.check(players, settled):
            raise SetupError(reason)
        return cls.at(game, players, settled, game.start(players, settled, chance_at(seed, 0)), seed)

    @classmethod
    def at(cls, game: Game[S], players: int, options: Options, state: S, seed: int | None) -> Match[S]:
        """A match that starts from any position."""
        first = Entry(
            0, game.turn(state), "start", state=state, occurrence=repetition.occurrence(game, state)
        )
        return cls(game, players, options, seed, state, (first,), (0,) * players)

    def __repr__(self) -> str:
        return f"<Match of {self.game.info.slug}, turn {self.turn}>"

    def __hash__(self) -> int:
        return hash((self.state, self.position))

    @property
    def position(self) -> int:
        return self.log[-1].position

    def entries_after(self, position: int) -> tuple[Entry[S], ...]:
        return self.log[bisect_right(self.log, position, key=attrgetter("position")) :]

    @property
    def turn(self) -> int:
        return self.game.turn(self.state)

    @cached_property
    def outcome(self) -> Outcome | None:
        played = self.verdict or self.game.outcome(self.state)
        if played is None:
            return None
        outcome = endings.without(played, self.resigned, self.contenders, self.game.info)
        return structs.replace(outcome, reason=Named.of(outcome.reason))

    @property
    def contenders(self) -> tuple[int, ...]:
        """The seats that have neither resigned nor been eliminated."""
        out = {*self.resigned, *self.game.eliminated(self.state)}
        return tuple(seat for seat in range(self.players) if seat not in out)

    @cached_property
    def to_act(self) -> tuple[int, ...]:
        return () if self.verdict else self.game.to_act(self.state)

    def view(self, seat: int | None) -> S:
        if seat is not None:
            self.check_seat(seat)
        return self.game.view(self.state, seat)

    def steps(self, seat: int) -> Sequence[Step]:
        return self.game.steps(self.view(seat), seat) if seat in self.to_act else ()

    def legal(self, seat: int) -> list[str]:
        """The seat's legal steps, each as `play` takes it."""
        self.check_seat(seat)
        return [self.game.spell(step) for step in self.steps(seat)]

    def is_final(self, step: Step, seat: int) -> bool:
        return self.game.final(self.view(seat), seat, step)

    def news(self, seat: int | None, computers: Collection[int] = ()) -> tuple[Event, ...]:
        """What has happened since the seat's last turn, or that turn itself if nothing has.

        A spectator gets the last turn, and if `computers` played it, the turns back to a person's.
        """
        if seat is None:
            return events_for(last_turns(self.log, self.players, computers), None)
        live = self.game.live(self.state)
        return events_for(since_turn_of(self.log, self.players, seat, self.turn, live=live), seat)

    def text(self, seat: int | None = None, names: Sequence[str] = ()) -> str:
        """The position in words, as that seat (None: a spectator) may see it."""
        position = self.game.describe(self.view(seat), seat)
        return with_names(f"{self.game.info.title}. {self.status}\n{position}", names)

    def transcript(self, names: Sequence[str] = ()) -> str:
        """The game so far as text for people, with no secret while it runs."""
        own = self.game.write_transcript(self, names)
        return own or with_names(
            transcript.write(self.game, self.players, self.options, self.log, self.status), names
        )

    @property
    def status(self) -> str:
        """Who is up, or the result. Names are left open."""
        if self.outcome:
            return endings.announce(self.outcome, self.game.cooperative(self.state))
        return f"Turn {self.turn}: {listing(map(who, self.to_act))} to play."

    def record(self, names: Sequence[str] = ()) -> str:
        """The whole match as JSON text, secrets included."""
        header = record_format.Header(
            parlor=record_format.FORMAT,
            game=self.game.info.slug,
            version=self.game.info.version,
            players=self.players,
            options=dict(self.options),
            seed=self.seed,
            names=tuple(names),
            opened=self.opened,
            resigned=tuple(sorted(self.resigned)),
            verdict=self.verdict,
            state=to_builtins(self.state),
        )
        return record_format.encode(header, self.log)

    def play(self, text: str, seat: int | None = None) -> Match[S]:
        """Play one or more steps of a turn, split by `;` or commas: all of them, or none.

        This is for programs, which hold the whole state anyway, so a line may go on after a final step.
        """
        if seat is None:
            if len(self.to_act) > 1:
                raise IllegalMove("Several players are up: say which seat plays.")
            seat = next(iter(self.to_act), 0)
        self.check_up(seat)
        match, reader = self, LineReader(self.game, seat, self.turn, text)
        while step := reader.next_step(self.game.view(match.state, seat)):
            match = match.stepped(step, seat)
        return match.settled()

    def as_of(self, log: Sequence[Entry[S]]) -> Match[S]:
        """An earlier position, to look at. `log` ends with the entry that kept it."""
        state = log[-1].state
        assert state is not None
        later = {e.seat for e in self.entries_after(log[-1].position) if e.kind == "resign"}
        return replace(self, state=state, log=tuple(log), resigned=self.resigned - later, verdict=None)

    def check_seat(self, seat: int) -> None:
        if not isinstance(seat, (int, Integral)) or seat not in range(self.players):
            raise IllegalMove(f"This game has seats 0 to {self.players - 1}, and no seat {seat!r}.")

    def check_up(self, seat: int) -> None:
        self.check_seat(seat)
        self._check_not_over()
        if seat not in self.to_act:
            raise IllegalMove(
                f"It is not your turn: the game is waiting for {listing(map(who, self.to_act))}."
            )

    def _check_not_over(self) -> None:
        if self.outcome:
            raise IllegalMove(f"The game is over. {names_open(self.outcome.reason)}")

    def stepped(self, step: Step, seat: int) -> Match[S]:
        """After one step that is known to be legal, with no lone `end` played yet."""
        final = self.is_final(step, seat)
        chance = chance_at(self.seed, self.position + 1) if final else NO_CHANCE
        state, events = self.game.apply(self.state, seat, step, chance)
        return self._logged("step", seat, state, events, step=step, final=final)

    def settled(self) -> Match[S]:
        """After every `end` that is a seat's only step. A last contender among resigned seats has won."""
        match = self
        for _ in range(_MOST_LONE_ENDS):
            seat = next((seat for seat in match.to_act if is_lone_end(match.steps(seat))), None)
            if seat is None:
                break
            match = match.stepped(END, seat)
        if match.resigned and not match.outcome:
            verdict = match._walkover("Everyone else is out or has resigned.")
            return match.ended(verdict.reason, verdict.winners) if verdict else match
        return match

    def timed_out(self) -> Match[S]:
        """After the game's own timer ran out."""
        state, events = self.game.time_up(self.state, chance_at(self.seed, self.position + 1))
        return self._logged("time", None, state, events, final=True).settled()

    def resign(self, seat: int, reason: str = "") -> Match[S]:
        """The seat can no longer win. While others play on, somebody must still make its steps.

        `reason` is the sentence for the log, if the seat did not simply resign.
        """
        match, reason = replace(self, resigned=self.resigned | {seat}), reason or f"{who(seat)} resigns."
        match = replace(match, verdict=match._walkover(reason))
        return match._logged("resign", seat, self.state, [Event(reason)], final=True)

    def _walkover(self, reason: str) -> Outcome | None:
        return endings.by_resignation(self.contenders, self.game.cooperative(self.state), reason)

    def ended(self, reason: str, winners: tuple[int, ...] = (), *, called_off: bool = False) -> Match[S]:
        """Ended from outside the rules: by agreement, or by a moderator."""
        match = replace(self, verdict=Outcome(winners, (), reason, called_off))
        return match._logged("draw", None, self.state, [Event(reason)], final=True)

    @property
    def may_claim(self) -> bool:
        """Whether this position has come up three times, so that any contender may claim the end."""
        return repetition.is_claimable(self.log) and not self.outcome

    def claimed(self, seat: int) -> Match[S]:
        """After the seat has claimed a third repetition: ended as if all had agreed to stop."""
        self.check_seat(seat)
        self._check_not_over()
        if seat not in self.contenders:
            raise IllegalMove("You are out of the game, so you cannot claim its end.")
        if not self.may_claim:
            raise IllegalMove("The end can be claimed only when a position has come up for the third time.")
        reason = f"{who(seat)} claims the end: the same position has come up three times."
        return self.ended(reason, self.game.agreed_winners(self.state))

    def noted(self, text: str) -> Match[S]:
        """With a line in the history that changes nothing on the table."""
        entry: Entry[S] = Entry(self.position + 1, self.log[-1].turn, "note", events=(Event(text),))
        return replace(self, log=(*self.log, entry))

    def undo(self, seat: int) -> Match[S]:
        """Back to the start of the seat's last run of steps, with all that came after."""
        if self.outcome:
            raise IllegalMove("The game is over, so nothing can be taken back.")
        found = False
        for entry in standing(self.log):
            if found and entry.state is not None:
                events = [Event(f"{who(seat)} takes a move back.")]
                match = self._logged("undo", seat, entry.state, events, restored=entry)
                return replace(match, opened=(match.position,) * self.players)
            if entry.kind == "resign":
                raise IllegalMove("A take-back cannot cross a resignation.")
            if entry.final:
                raise IllegalMove("A take-back cannot cross a roll, a reveal or a timer.")
            found = found or (entry.kind == "step" and entry.seat == seat)
        raise IllegalMove("You have no move to take back.")

    def _logged(
        self,
        kind: Kind,
        seat: int | None,
        state: S,
        events: Iterable[Event],
        *,
        step: Step = (),
        final: bool = False,
        restored: Entry[S] | None = None,
    ) -> Match[S]:
        game, position = self.game, self.position + 1
        before, after = game.to_act(self.state), game.to_act(state)
        new_turn = game.turn(state) != self.turn
        kept = state if final or new_turn or before != after or kind != "step" else None
        back_to, occurrence = (restored.position, restored.occurrence) if restored else (None, None)
        if kind == "step" and kept is not None:
            occurrence = repetition.occurrence(game, state, self.log)
        entry = Entry(position, self.turn, kind, seat, step, tuple(events), final, kept, back_to, occurrence)
        everyone = new_turn and not game.live(state)
        opened = tuple(
            position
            if (kind == "step" and each == seat) or (each in after and (everyone or each not in before))
            else was
            for each, was in enumerate(self.opened)
        )
        return replace(self, state=state, log=(*self.log, entry), opened=opened)
