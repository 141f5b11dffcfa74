"""Every game, from the lobby to its end, through the real client."""

import pytest

from rules import lessons
from rules.info import shown
from rules.parser import Parser
from rules.registry import find, slugs
from tests import playthrough
from tests.bot.club import controls, labels
from tests.bot.tapping import pick, tap_through

every_game = pytest.mark.parametrize("slug", slugs())


async def begin(club, slug):
    setup, lines = playthrough.read(slug)
    club.seed = setup["seed"]
    played_with = find(slug).info.settle(setup.get("options", {}))  # The lobby can have other defaults.
    options = " ".join(f"{key}={shown(value)}" for key, value in played_with.items())
    await club.start(slug, setup["players"], **({"options": options} if options else {}))
    return lines, playthrough.matches(slug)


async def check_ending(club, expected):
    match, board = await club.match(), club.board()
    assert (match.state, match.outcome) == (expected.state, expected.outcome)
    assert "is over" in board.content and "Rematch" in labels(board)
    assert board.attachments[0]["description"]


@every_game
async def test_by_taps_alone(club, slug):
    lines, matches = await begin(club, slug)
    steps = [
        (seat, Parser(match.game, match.view(seat), seat).read(text))
        for (seat, text), match in zip(lines, matches, strict=False)
    ]
    await tap_through(club, steps)
    await check_ending(club, matches[-1])


@every_game
async def test_by_typing_alone(club, slug):
    lines, matches = await begin(club, slug)
    assert await club.people[lines[0][0]].suggestions("move", "move", "")
    for seat, text in lines:
        reply = await club.people[seat].move(text)
        if "Confirm" in labels(reply):
            assert "⚠️" in reply.content
            await club.people[seat].tap(reply, "Confirm")
    await check_ending(club, matches[-1])


@every_game
async def test_the_tutorial_leads_to_a_game_against_the_computer(club, slug):
    page = await club.ann.slash("learn", game=slug)
    for lesson in lessons.lessons(slug):
        assert lesson.title in page.content and page.attachments
        for step in lessons.solution(lesson, lessons.position(slug, lesson)):
            await pick(club.ann, page, step, "lesson")
        assert "✅" in page.content
        await club.ann.press(page, controls(page)[0]["custom_id"])
    table = (await club.hosted()).table
    assert (table.setup.slug, {seat.computer for seat in table.seats}) == (slug, {None, "easy"})
