"""The actions of study boards, uploads, reviews and puzzles."""

from bot.ui.actions import GameAction
from bot.ui.ids import Action, action

# Study boards


@action("explore", "new")
class Explore(GameAction, frozen=True):
    page: int = 0
    """A page of the history; by default, the present position."""


class StudyAction(Action, frozen=True):
    study_id: int
    revision: int
    """The board's, when the button was drawn."""


@action("studypick")
class PickInStudy(StudyAction, frozen=True):
    seat: int
    words: str


@action("studyside")
class MoveFor(StudyAction, frozen=True):
    seat: int


@action("studyback")
class StepBack(StudyAction, frozen=True): ...


@action("studystart")
class StartAgain(StudyAction, frozen=True): ...


@action("studyhint")
class Advise(StudyAction, frozen=True):
    seat: int


@action("studydraft", "new")
class UseFirstTurn(StudyAction, frozen=True): ...


@action("studyline", "new")
class LeaveLine(StudyAction, frozen=True): ...


# History and uploads


@action("turn")
class HistoryAt(Action, frozen=True):
    turn: int
    table_id: int


@action("transcript", "new")
class Transcript(GameAction, frozen=True): ...


@action("upload")
class UploadPage(Action, frozen=True):
    upload_id: int
    page: int
    button: str = ""


@action("uploadstudy", "new")
class ExploreUpload(Action, frozen=True):
    upload_id: int
    page: int


# Reviews


@action("review", "new")
class Review(GameAction, frozen=True): ...


@action("reviewed")
class ReviewPage(GameAction, frozen=True):
    number: int
    """A turning point's, from 1; 0 is the graph."""
    better: int = 0
    """1 to show the better turn, and not the one that was played."""


@action("reviewstudy", "new")
class ExploreTurningPoint(GameAction, frozen=True):
    number: int
    better: int


# Puzzles


@action("daily", "new")
class DailyPuzzle(Action, frozen=True):
    day: int


@action("solvers", "new")
class Solvers(Action, frozen=True):
    day: int


@action("deal", "new")
class DailyDeal(Action, frozen=True): ...


@action("another")
class AnotherPuzzle(Action, frozen=True):
    slug: str


class PuzzleAction(Action, frozen=True):
    puzzle_id: str
    day: int


@action("puzzle")
class ShowPuzzle(PuzzleAction, frozen=True): ...


@action("solve")
class PickInPuzzle(PuzzleAction, frozen=True):
    revision: int
    words: str


@action("unsolve")
class BackInPuzzle(PuzzleAction, frozen=True):
    revision: int


@action("solution")
class AskSolution(PuzzleAction, frozen=True): ...


@action("giveup")
class GiveUp(PuzzleAction, frozen=True): ...


@action("puzzlestudy", "new")
class ExplorePuzzle(PuzzleAction, frozen=True): ...
