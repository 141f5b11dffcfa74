"""The actions for finding a game. `commands/finding.py` has their handlers."""

from typing import Annotated

from msgspec import Meta

from bot.model.setup import Pace
from bot.ui.ids import Action, action

GameChange = Annotated[str, Meta(pattern=r"^[+-][a-z0-9-]*$")]
"""A slug after `+` to add it or `-` to remove it. The sign alone means every game."""


@action("find")
class FindGames(Action, frozen=True):
    page: Annotated[int, Meta(ge=0, le=100)] = 0


@action("seeking")
class OwnOffer(Action, frozen=True): ...


@action("seekgame")
class SetOfferGames(Action, frozen=True):
    change: GameChange


@action("seekpace")
class SetOfferPace(Action, frozen=True):
    pace: Pace


@action("seek")
class PostOffer(Action, frozen=True): ...


@action("unseek")
class WithdrawOffer(Action, frozen=True): ...


@action("seeker")
class ShowOffer(Action, frozen=True):
    user_id: int


@action("seektake")
class TakeOffer(Action, frozen=True):
    user_id: int
    pace: Pace
    slug: str


@action("alerts")
class OwnAlerts(Action, frozen=True): ...


@action("alert")
class SetAlerts(Action, frozen=True):
    change: GameChange
