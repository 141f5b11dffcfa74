"""Games as SuperDuperGames keeps them: headers, then numbered turns, with chat between."""

from rules.game import Notation
from rules.games.homeworlds.state import State
from rules.games.homeworlds.transcript.layout import parse, resembles
from rules.games.homeworlds.transcript.replay import Replay
from rules.match import Match


class HomeworldsTranscripts(Notation[State]):
    def read_transcript(self, text: str) -> tuple[Match[State], tuple[str, ...]] | None:
        if not resembles(text):
            return None
        replay = Replay(parse(text))
        return replay.run(), replay.names
