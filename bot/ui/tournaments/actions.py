"""The actions of tournaments."""

from typing import Annotated, Literal

from msgspec import Meta

from bot.ui.ids import Action, action

Page = Annotated[int, Meta(ge=0, le=10_000)]
SetupPage = Literal["main", "more", "time"]


@action("tournaments")
class ListTournaments(Action, frozen=True): ...


# Setting one up


@action("t-new")
class NewTournament(Action, frozen=True): ...


@action("t-plan")
class EditPlan(Action, frozen=True):
    """Change one setting, such as `pace=daily`, and show a page of the set-up."""

    page: SetupPage
    setting: str = ""


@action("t-create")
class CreateTournament(Action, frozen=True): ...


# Playing in one


class TournamentAction(Action, frozen=True):
    tournament_id: int


@action("t-show")
class ShowStandings(TournamentAction, frozen=True):
    page: Page = 0


@action("t-open")
class OpenTournament(TournamentAction, frozen=True): ...


@action("t-games")
class ShowGames(TournamentAction, frozen=True):
    page: Page = 0


@action("t-rules", "new")
class ShowRules(TournamentAction, frozen=True): ...


@action("t-export", "new")
class ExportResults(TournamentAction, frozen=True): ...


@action("t-join", "quiet")
class Enter(TournamentAction, frozen=True):
    """Sign up, check in or come back."""


@action("t-leave", "quiet")
class AskWithdraw(TournamentAction, frozen=True): ...


@action("t-left")
class Withdraw(TournamentAction, frozen=True): ...


@action("t-rivals")
class AskChallenge(TournamentAction, frozen=True): ...


@action("t-challenge")
class Challenge(TournamentAction, frozen=True):
    player: int


# Organising one


@action("t-organise")
class Organise(TournamentAction, frozen=True): ...


@action("t-hurry")
class Hurry(TournamentAction, frozen=True):
    stage: str


@action("t-extend")
class Extend(TournamentAction, frozen=True):
    stage: str


@action("t-players")
class AskRemove(TournamentAction, frozen=True):
    page: Page = 0


@action("t-remove")
class Remove(TournamentAction, frozen=True):
    confirmed: Literal["yes", "no"]
    user_id: int


@action("t-results")
class AskCorrect(TournamentAction, frozen=True):
    page: Page = 0


@action("t-correct")
class Correct(TournamentAction, frozen=True):
    """`choice` is the round, the table and the order so far, such as `0/3/7-2=5`: 7, then 2 level with 5.

    A closing `!` says that the order is whole, and that anyone who is not in it forfeits.
    """

    choice: Annotated[str, Meta(pattern=r"^[0-9]{1,4}/[0-9]{1,3}/([0-9]{1,5}([-=][0-9]{1,5}){0,9})?!?$")]


@action("t-here")
class MoveHere(TournamentAction, frozen=True): ...


@action("t-end")
class End(TournamentAction, frozen=True):
    how: Literal["cancel", "close"]
    confirmed: Literal["yes", "no"] = "no"
