import doctest
import re
from pathlib import Path

import pytest

import rules
from tools import game_pages

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_game_pages_are_made_from_the_rule_texts():
    stale = [
        path.name
        for path, text in game_pages.texts().items()
        if not path.exists() or path.read_text(encoding="utf-8") != text
    ]
    assert not stale, "run: python -m tools.game_pages"


def test_the_gallery_shows_the_same_position_each_time():
    info = rules.catalog()["zark-city"]
    assert game_pages.mid_play(info) == game_pages.mid_play(info)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_lead_somewhere(page):
    text = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = [link or picture for link, picture in re.findall(r'\]\(([^)#]+)[^)]*\)|src="([^"]+)"', text)]
    assert not [each for each in targets if "://" not in each and not (page.parent / each).exists()]


def test_the_librarys_examples_run():
    result = doctest.testfile(str(ROOT / "docs" / "library.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 5 and not result.failed
