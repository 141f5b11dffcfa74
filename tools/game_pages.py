"""Writes docs/games/ and the gallery from each game's rule text and painter."""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import rules
from render.painters import paint, scene_of
from rules import lessons, manual
from rules.ai.effort import Budget
from rules.ai.player import decide
from rules.info import Info, shown
from rules.match import Match
from rules.registry import find

DOCS = Path(__file__).parents[1] / "docs"
NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo")
NOTICE = "<!-- Written by `python -m tools.game_pages`. Edit the game's rules.md instead. -->"
GALLERY_STEPS = 150
POSITIONS_A_STEP = 60
ACROSS = 3


def page(info: Info) -> str:
    summary, *topics = manual.topics(info.slug)
    facts = f"{info.player_range} players, about {info.minutes} minutes. {info.credit} Parlor is unofficial."
    parts = [NOTICE, f"# {info.title}", facts, _body(info, summary)]
    parts += [f"## {topic.title}\n\n{_body(info, topic)}" for topic in topics]
    if info.options:
        rows = [
            f"| `{each.key}` | {', '.join(map(shown, each.values))} | {each.help} |" for each in info.options
        ]
        parts += [
            "## Lobby options",
            "\n".join(["| option | values, default first | effect |", "| --- | --- | --- |", *rows]),
        ]
    return "\n\n".join(parts) + "\n"


def _body(info: Info, topic: manual.Topic) -> str:
    picture = f'\n\n<img src="images/{info.slug}-{topic.picture}.webp" width="400" alt="{topic.caption}">'
    return topic.text + picture if topic.picture else topic.text


def gallery() -> str:
    cells = [
        f'[<img src="games/images/{slug}.webp" width="350" alt="{info.title}">](games/{slug}.md)<br>'
        f"**[{info.title}](games/{slug}.md)**, for {info.player_range}"
        for slug, info in rules.catalog().items()
    ]
    rows = [f"| {' | '.join(cells[start : start + ACROSS])} |" for start in range(0, len(cells), ACROSS)]
    about = "Each is shown in mid-play at its largest player count. Its name leads to its rules and credits."
    return "\n".join(
        [NOTICE, "", "# The games", "", about, "", "|" + " |" * ACROSS, "|" + " --- |" * ACROSS, *rows, ""]
    )


def texts() -> dict[Path, str]:
    pages = {DOCS / "games" / f"{slug}.md": page(info) for slug, info in rules.catalog().items()}
    return {**pages, DOCS / "gallery.md": gallery()}


def mid_play(info: Info) -> Match[Any]:
    """Three fifths of the way through some play among computers. It reads no clock, so it repeats."""
    played, chance = [rules.new(info.slug, info.players[-1], seed=1)], random.Random(1)
    while len(played) < GALLERY_STEPS and (match := played[-1]).to_act:
        seat = match.to_act[len(played) % len(match.to_act)]
        steps = decide(
            match.game, match.view(seat), seat, Budget("normal", positions=POSITIONS_A_STEP), chance
        )
        played.append(match.stepped(steps[0], seat).settled())
    return played[len(played) * 3 // 5]


def _pictures(info: Info) -> Iterator[tuple[str, Match[Any]]]:
    yield info.slug, mid_play(info)
    for name in {topic.picture for topic in manual.topics(info.slug)} - {""}:
        yield f"{info.slug}-{name}", lessons.example(info.slug, name)


def redraw(info: Info) -> None:
    images = DOCS / "games" / "images"
    for old in images.glob(f"{info.slug}-*.webp"):
        old.unlink()
    for name, match in _pictures(info):
        picture = paint(scene_of(match, None, NAMES[: match.players]))
        picture.reduce(2).save(images / f"{name}.webp", quality=82)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "games", nargs="*", type=find, metavar="SLUG", help="whose pictures to draw; by default all"
    )
    chosen = [game.info for game in parser.parse_args().games] or rules.catalog().values()
    for path, text in texts().items():
        path.write_text(text, encoding="utf-8")
    for info in chosen:
        redraw(info)


if __name__ == "__main__":
    main()
