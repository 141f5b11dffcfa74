"""Writes a match's headers and turns as SuperDuperGames lays them out."""

import re
from collections.abc import Iterator, Sequence

from rules.games.homeworlds.actions import after, attacked_seat
from rules.games.homeworlds.state import HOMES, State
from rules.games.homeworlds.transcript.layout import DRAW, LONGEST_NAME, UNFINISHED
from rules.games.homeworlds.transcript.replay import VARIANTS
from rules.log import standing
from rules.match import Match
from rules.step import END, Step

Played = tuple[State, Step, State]
"""A step, between the positions before and after it."""

_SIDES = {2: "NS", 3: "NES", 4: "NESW"}


def played_steps(match: Match[State]) -> Iterator[Played]:
    """The steps that were not taken back, oldest first."""
    start, *entries = reversed(list(standing(match.log)))
    state = start.state
    assert state, "the log is whole"
    for entry in entries:
        now = entry.state or (after(state, entry.step) if entry.step else state)
        if entry.step:
            yield state, entry.step, now
        state = now


def one_word_names(players: int, names: Sequence[str], played: Sequence[Played]) -> list[str]:
    """A home bears its player's name, so each is one word that no other player or system has."""
    words = ["_".join(re.findall(r"\w+", name))[: LONGEST_NAME - 2] for name in names[:players]]
    words = [word or f"Player{seat + 1}" for seat, word in enumerate(words + [""] * (players - len(words)))]
    systems = {system.name for _, _, now in played for system in now.systems[players:]}
    if len({word.casefold() for word in words} - systems) == players:
        return words
    return [f"{word}_{seat + 1}" for seat, word in enumerate(words)]


def headers(match: Match[State], names: Sequence[str]) -> str:
    lines = ["Homeworlds Online (Parlor)"]
    first_names = {option: name for name, option in reversed(VARIANTS.items())}
    if variants := [first_names[each].capitalize() for each in match.options.items() if each in first_names]:
        lines.append(f'Variants: "{", ".join(variants)}"')
    seated = (f"{name} ({side})" for name, side in zip(names, _SIDES[match.players], strict=True))
    lines.append(f"Participants: {', '.join(seated)}")
    if match.state.roles:
        lines.append(f"Roles: {', '.join(match.state.roles)}")
    if match.outcome and not match.outcome.called_off:
        lines.append(f"Winner: {', '.join(names[seat] for seat in match.outcome.winners) or DRAW}")
    return "\n".join(lines)


def turns(played: Sequence[Played], names: Sequence[str]) -> Iterator[str]:
    commands: list[str] = []
    for index, (before, step, now) in enumerate(played, 1):
        if step != END:
            commands.append(_command(before, step, now, names))
        elif not now.result:
            commands += ["Pass"] * before.actions
        ended = step == END or now.turn != before.turn
        if ended or index == len(played):
            yield f"{before.turn}) {names[before.up]}: " + "\n".join(
                commands if ended else [*commands, UNFINISHED]
            )
            commands = []


def _command(before: State, step: Step, now: State, names: Sequence[str]) -> str:
    if step[0] == "discover":
        step = (*step[:4], now.systems[-1].name)
    words = [names[HOMES.index(word)] if word in HOMES else word.capitalize() for word in step]
    if step[0] == "attack":
        words[1:] = words[1] + _SIDES[before.players][attacked_seat(before, step)], words[2]
    return " ".join(words)
