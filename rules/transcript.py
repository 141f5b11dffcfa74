"""Any game as text for people. It holds only what a spectator was told, so it keeps every secret."""

from collections.abc import Sequence
from itertools import groupby

from rules.game import Game, S
from rules.info import Options, shown
from rules.kit.prose import listing
from rules.log import Entry, events_for, standing
from rules.step import who


def write(game: Game[S], players: int, options: Options, log: Sequence[Entry[S]], status: str) -> str:
    """The players and options, the start, a line for each turn, and `status`. Names are left open."""
    info, start = game.info, log[0].state
    header = [info.title, f"Players: {listing(map(who, range(players)))}"]
    header += [
        f"{option.label}: {shown(options[option.key])}"
        for option in info.options
        if options[option.key] != option.values[0]
    ]
    sections = ["\n".join(header)]
    if log[0].kind == "start" and start is not None:
        sections.append(f"At the start:\n{game.describe(game.view(start, None), None)}")
    entries = [entry for entry in standing(log) if entry.kind != "draw"][::-1]
    turns = [
        f"{turn}. {' '.join(event.text for event in events)}"
        for turn, played in groupby(entries, key=lambda entry: entry.turn)
        if (events := events_for(list(played), None))
    ]
    return "\n\n".join(filter(None, [*sections, "\n".join(turns), status])) + "\n"
