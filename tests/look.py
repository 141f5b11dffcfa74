"""Draws a game as players get it, and prints the texts and menus that go with each picture.

It writes one sheet of several positions at 350 px, and the last of them at full size.
"""

import argparse
import json
import tempfile
from pathlib import Path

from PIL import Image

from render.painters import paint, scene_of
from rules import lessons
from rules.menu import Menu, public_buttons
from rules.step import with_names
from tests import playout

NAMES = ("Ada", "Борис", "Σοφία", "Maximiliana Featherstonehaugh", "Zoë", "Nguyễn", "Kit", "Jo", "Lee", "Max")
PHONE = 350


def private(match, names):
    """The panel of the first seat that is up, with one word picked."""
    seat = match.to_act[0]
    menu = Menu.of(match, seat)
    words = menu.start()
    for _ in range(2):
        choices = menu.choices(words)
        question = match.game.prompt(menu.view, seat, words)
        print(with_names(f"  panel: {question} {[choice.label for choice in choices[:12]]}", names))
        shown = words
        words = next((choice.words for choice in choices if not choice.whole), None)
        if not words:
            break
    return paint(scene_of(match, seat, names, shown, {choice.words[len(shown)] for choice in choices}))


def sheet(pictures, across=4):
    small = [each.resize((PHONE, each.height * PHONE // each.width), Image.LANCZOS) for each in pictures]
    wide, high = PHONE + 8, max(each.height for each in small) + 8
    page = Image.new("RGB", (wide * across, high * -(-len(small) // across)), "#313338")
    for number, each in enumerate(small):
        page.paste(each, (number % across * wide, number // across * high))
    return page


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slug")
    parser.add_argument("--players", type=int)
    parser.add_argument("--options", type=json.loads, default={}, help="as JSON")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=400, help="how far to play at most")
    parser.add_argument("--lessons", action="store_true", help="show the lessons, not a random game")
    parser.add_argument("--out", type=Path, default=Path(tempfile.gettempdir()) / "parlor-look")
    given = parser.parse_args()
    if given.lessons:
        shown = [lessons.position(given.slug, lesson) for lesson in lessons.lessons(given.slug)]
    else:
        played = list(playout.positions(given.slug, given.players, given.options, given.seed, given.steps))
        fullest = max(played, key=lambda match: len(match.text(None)))
        shown = [played[0], played[len(played) // 3], played[-1], fullest]
    pictures = []
    for match in shown:
        names = NAMES[: match.players]
        news = with_names(" ".join(event.text for event in match.news(None)), names)
        print(f"\n{match.text(None, names)}\n  news: {news}")
        print(with_names(f"  buttons: {[choice.label for choice in public_buttons(match)]}", names))
        full = paint(scene_of(match, None, names))
        pictures += [] if given.lessons else [full]
        pictures += [private(match, names)] if match.to_act else []
    given.out.mkdir(parents=True, exist_ok=True)
    sheet(pictures).save(given.out / f"{given.slug}-phone.png")
    full.save(given.out / f"{given.slug}.png")
    print(f"\nWrote {given.out / given.slug}.png and -phone.png")


if __name__ == "__main__":
    main()
