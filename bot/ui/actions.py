"""The actions of games, lobbies and the manual. `bot.ui.commands` has their handlers."""

from typing import Annotated, Literal

from msgspec import Meta

from bot.model.setup import Pace
from bot.ui.ids import Action, action
from rules.game import Level

YesOrNo = Literal["yes", "no"]
Page = Annotated[int, Meta(ge=1, le=100_000)]
UserId = Annotated[int, Meta(ge=1, le=2**63 - 1)]


class GameAction(Action, frozen=True):
    """An action on one hosted game."""

    table_id: int


# Starting a game


@action("versus", "new")
class Versus(Action, frozen=True):
    """Start a game against an easy computer."""

    slug: str


@action("play", "new")
class Play(Action, frozen=True):
    """`/play`, with its options."""

    slug: str
    computer: Level | Literal["none"] = "none"
    players: Annotated[int, Meta(ge=0, le=10)] = 0
    pace: Pace = "none"
    invited: Annotated[str, Meta(pattern=r"^([0-9]{1,19} ?){0,3}$")] = ""
    """User ids, with spaces between."""
    options: str = ""


@action("join", "quiet")
class Join(GameAction, frozen=True): ...


@action("joined")
class JoinFromElsewhere(GameAction, frozen=True): ...


@action("leave", "quiet")
class Leave(GameAction, frozen=True): ...


@action("start", "quiet")
class Start(GameAction, frozen=True): ...


@action("computer", "quiet")
class SetComputers(GameAction, frozen=True):
    level: Level | Literal["none"]


@action("option", "quiet")
class SetOption(GameAction, frozen=True):
    setting: str
    """Such as `locks=4`."""


@action("manner", "quiet")
class SetHosting(GameAction, frozen=True):
    setting: str
    """Such as `pace=daily`."""


@action("remove", "quiet")
class RemovePlayer(GameAction, frozen=True):
    user_id: int


@action("rematch", "new")
class Rematch(GameAction, frozen=True): ...


# Moving. `position` is where the log stood when the button was drawn, and `checksum` is the draft's.


@action("panel")
class OpenPanel(GameAction, frozen=True): ...


@action("step", "quiet")
class PlayStep(GameAction, frozen=True):
    position: int
    words: str


@action("pick")
class Pick(GameAction, frozen=True):
    position: int
    checksum: int
    words: str


@action("back")
class Back(GameAction, frozen=True):
    position: int
    checksum: int


@action("confirm")
class Confirm(GameAction, frozen=True):
    position: int
    checksum: int


@action("typed")
class PlayTyped(Action, frozen=True):
    """A typed move, once its player has said which game it is for."""

    quoted: str
    game: Annotated[str, Meta(pattern=r"^[0-9]{1,18} [0-9]{1,9}$")]
    """The game's number and its position."""


@action("hint")
class Hint(GameAction, frozen=True): ...


@action("hinted")
class PlayHint(GameAction, frozen=True):
    position: int
    words: str


@action("next", "new")
class NextGame(Action, frozen=True):
    after: int


# Queueing. `key` is a decision's.


@action("queue")
class OpenQueue(GameAction, frozen=True): ...


@action("plan")
class Plan(GameAction, frozen=True):
    key: str


@action("ahead")
class PickAhead(GameAction, frozen=True):
    key: str
    checksum: int
    words: str


@action("unpick")
class BackAhead(GameAction, frozen=True):
    key: str
    checksum: int


@action("withdraw")
class Withdraw(GameAction, frozen=True):
    key: str


# Agreements and seats


@action("undo")
class Undo(GameAction, frozen=True): ...


@action("draw")
class AskDraw(GameAction, frozen=True): ...


@action("drawn")
class Draw(GameAction, frozen=True): ...


@action("claim", "quiet")
class ClaimRepetition(GameAction, frozen=True): ...


@action("answer", "quiet")
class AnswerProposal(GameAction, frozen=True):
    key: str
    verdict: YesOrNo


@action("resign")
class AskResign(GameAction, frozen=True): ...


@action("resigned")
class Resign(GameAction, frozen=True): ...


@action("seat")
class SeatChoices(GameAction, frozen=True): ...


@action("offer")
class OfferSeat(Action, frozen=True):
    user_id: int
    table_id: int


@action("standin", "quiet")
class AnswerOffer(GameAction, frozen=True):
    verdict: YesOrNo


@action("away")
class StepAway(GameAction, frozen=True): ...


@action("return")
class ComeBack(GameAction, frozen=True): ...


@action("nudge", "new")
class Nudge(GameAction, frozen=True): ...


@action("absent", "new")
class AbsenceChoices(GameAction, frozen=True): ...


@action("forfeit")
class ClaimForfeit(GameAction, frozen=True):
    seat: int


@action("vacate")
class OpenSeat(GameAction, frozen=True):
    seat: int


@action("vacant", "new")
class TakeSeat(GameAction, frozen=True):
    seat: int


# Watching


@action("board", "new")
class ShowBoard(GameAction, frozen=True): ...


@action("text")
class ShowText(GameAction, frozen=True): ...


@action("history")
class History(GameAction, frozen=True):
    page: int = -1
    """By default, the first after the person's own last move."""
    button: str = ""
    """Keeps the ids of two buttons apart when they lead to the same page."""


@action("replay", "new")
class Replay(GameAction, frozen=True): ...


@action("leaders")
class Leaderboard(Action, frozen=True):
    slug: str
    season: str = ""
    page: Page = 1
    button: str = ""
    """As for `History`."""


@action("leaderspost")
class PostLeaderboard(Action, frozen=True):
    slug: str
    season: str
    page: Page


@action("stats")
class Stats(Action, frozen=True):
    user_id: UserId
    page: Page
    """Of past games."""
    slug: str
    """`all` is every game."""


@action("past", "new")
class PastGame(GameAction, frozen=True):
    """Its history, in a message of its own."""


# One's own data


@action("export", "new")
class Export(Action, frozen=True): ...


@action("forget")
class AskForget(Action, frozen=True): ...


@action("forgotten")
class Forget(Action, frozen=True): ...


# Help, rules and lessons. A topic is its key; the first release posted headings, which work too.


@action("help")
class Help(Action, frozen=True): ...


@action("catalog")
class Catalog(Action, frozen=True):
    players: int
    """0 is any number."""


@action("about")
class About(Action, frozen=True):
    slug: str


@action("rules", "new")
class Rules(Action, frozen=True):
    slug: str
    topic: str = ""


@action("topic")
class Topic(Action, frozen=True):
    slug: str
    topic: str = ""


@action("found")
class Found(Action, frozen=True):
    path: str
    """A slug, a slash and a topic."""


@action("learn")
class Learn(Action, frozen=True):
    slug: str
    number: int = 1


@action("lesson")
class PickInLesson(Action, frozen=True):
    slug: str
    number: int
    path: str
    """Each step so far, as its place among the legal ones, with dots between."""
    words: str


@action("showme")
class ShowSolution(Action, frozen=True):
    slug: str
    number: int
