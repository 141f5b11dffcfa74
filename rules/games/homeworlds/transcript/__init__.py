"""Games as SuperDuperGames keeps them: headers, then numbered turns, with chat between."""

from collections.abc import Sequence

from rules.game import Notation
from rules.games.homeworlds.state import State
from rules.games.homeworlds.transcript.layout import parse, resembles
from rules.games.homeworlds.transcript.replay import Replay
from rules.games.homeworlds.transcript.writing import headers, one_word_names, played_steps, turns
from rules.match import Match


class HomeworldsTranscripts(Notation[State]):
    def read_transcript(self, text: str) -> tuple[Match[State], tuple[str, ...]] | None:
        if not resembles(text):
            return None
        replay = Replay(parse(text))
        return replay.run(), replay.names

    def write_transcript(self, match: Match[State], names: Sequence[str]) -> str | None:
        """The layout cannot keep secret roles, or start in the middle of a game."""
        start = match.log[0].state
        if start is None or start.systems or (start.roles and not match.outcome):
            return None
        played = list(played_steps(match))
        words = one_word_names(match.players, names, played)
        return "\n\n".join([headers(match, words), *turns(played, words)]) + "\n"
