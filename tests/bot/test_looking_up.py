"""`/help`, `/rules` and `/learn`."""

import pytest

import rules
from bot.ui.commands import COMMANDS
from rules import manual
from rules.registry import slugs
from tests.bot.club import labels, unlinked
from tests.bot.tapping import pick


async def test_help_explains_every_command_and_lists_every_game(club):
    page = await club.ann.slash("help")
    assert [each.name for each in COMMANDS if f"</{each.name}" not in page.content] == ["help"]
    await club.ann.tap(page, "See the games")
    assert all(info.title in page.content for info in rules.catalog().values())
    await club.ann.choose(page, "1")
    assert "Color Wheel" in page.content and "Martian Chess" not in page.content


@pytest.mark.parametrize("slug", slugs())
async def test_every_topic_shows_whole(club, slug):
    page = await club.ann.slash("rules", game=slug)
    assert page.attachments, "the summary in rules.md needs a picture, such as ![The start](start)"
    assert "Parlor is unofficial" in page.content
    assert all(designer in page.content for designer in rules.catalog()[slug].designers)
    for topic in manual.topics(slug)[1:]:
        await club.ann.choose(page, topic.key)
        assert topic.text in unlinked(page.content) and bool(page.attachments) == bool(topic.picture)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"game": "martian-chess", "topic": "capturing"}, "## Martian Chess: Capturing"),
        ({"game": "martian-chess", "search": "how do I merge pawns?"}, "## Martian Chess: Field promotions"),
        ({"game": "martian-chess", "search": "promtions"}, "## Martian Chess: Field promotions"),
        ({"game": "martian-chess", "search": "castling"}, "Nothing in these rules mentions `castling`"),
        ({"search": "canal"}, "These rules mention it"),
        ({}, "Which game?"),
    ],
)
async def test_topics_and_search(club, options, said):
    assert said in await club.ann.says("rules", **options)


async def test_rules_defaults_to_the_game_here_and_the_button_opens_the_decision_at_hand(club):
    board = await club.start("martian-chess")
    assert "## Martian Chess" in await club.cat.says("rules")
    assert "## Martian Chess: Moving" in (await club.cat.tap(board, "Rules")).content
    assert (await club.cat.suggestions("rules", "topic", "clock"))[0]["value"] == "Deadlock clock"


async def test_a_lesson_explains_a_wrong_move_and_can_show_the_right_one(club):
    page = await club.ann.slash("learn", game="martian-chess")
    await pick(club.ann, page, ("c1", "c2"), "lesson")
    assert "❌ That is not the pawn on b3" in page.content
    await club.restart()
    await club.ann.tap(page, "Show me")
    assert "One way: **Pawn b3" in page.content and labels(page) == ["Next lesson"]
