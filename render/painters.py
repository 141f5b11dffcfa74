"""Finds a game's painter and shows it a scene."""

from collections.abc import Collection, Iterable, Sequence
from importlib import import_module
from typing import Any

from msgspec.structs import replace
from PIL.Image import Image

from render.scene import Scene
from rules.game import S
from rules.match import Match
from rules.registry import module_name
from rules.step import Step, with_names


def scene_of(
    match: Match[S],
    seat: int | None,
    names: Sequence[str] = (),
    picked: Step = (),
    offered: Iterable[str] = (),
    computers: Collection[int] = (),
) -> Scene[S]:
    """What `seat` may see. The names must be drawable ones. `computers` is as for `Match.news`."""
    names = tuple(names) or tuple(f"Player {each + 1}" for each in range(match.players))
    view, outcome = match.view(seat), match.outcome
    news = match.news(seat, computers)
    people = [each for each in range(match.players) if each not in computers]
    return Scene(
        info=match.game.info,
        view=view,
        seat=seat,
        names=names,
        up=match.to_act,
        turn=match.turn,
        news=tuple(replace(event, text=with_names(event.text, names)) for event in news),
        outcome=outcome and replace(outcome, reason=with_names(outcome.reason, names)),
        resigned=match.resigned,
        live=match.game.live(view),
        picked=picked,
        offered=frozenset(offered),
        beside=people[0] if len(people) == 1 else 0,  # Their board must not turn round in their panel.
    )


def paint(scene: Scene[Any]) -> Image:
    image: Image = import_module(f"render.games.{module_name(scene.info.slug)}").paint(scene)
    return image
