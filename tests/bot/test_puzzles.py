"""`/puzzle`, streaks, solvers, the daily deal and a server's daily post."""

import json
from datetime import date

import pytest

from bot.services.clock import DAY, HOUR
from rules import puzzles
from rules.puzzles.proof import Prover
from tests.bot.club import labels, shown
from tests.bot.tapping import pick


def todays(club):
    return puzzles.daily(date.fromordinal(club.client.app.puzzles.today))


def typed(puzzle, steps):
    return "; ".join(map(puzzle.match.game.spell, steps))


def wrong_answer(puzzle):
    turns = Prover(puzzle.match.game, puzzle.match.state, puzzle.goal, 10_000).turns(puzzle.match.state)
    return next(typed(puzzle, turn.steps) for turn in turns if puzzle.judge(turn.steps).result == "wrong")


async def solve_todays(club, person):
    await person.slash("puzzle")
    return await person.slash("puzzle", answer=typed(todays(club), todays(club).solution))


@pytest.mark.parametrize("slug", puzzles.games())
async def test_a_puzzle_is_solved_by_taps(club, slug, monkeypatch):
    puzzle = next(each for each in puzzles.of_game(slug) if each.difficulty == "medium")
    monkeypatch.setattr(puzzles, "pick", lambda *_: puzzle)
    message = await club.ann.slash("puzzle", game=slug, difficulty="medium")
    assert puzzle.task in message.content and message.attachments
    for step in puzzle.solution:
        if "Solved" not in message.content:
            await pick(club.ann, message, step, "solve")
    assert "Solved" in message.content and "streak" not in message.content


async def test_everyone_gets_the_same_puzzle_and_sees_who_solved_it_but_not_how(club):
    first, second = await club.ann.slash("puzzle"), await club.bob.slash("puzzle")
    assert first.content == second.content
    assert "❌" in await club.bob.says("puzzle", answer=wrong_answer(todays(club)))
    await club.restart()
    for person in (club.ann, club.bob):
        assert "Solved" in (await solve_todays(club, person)).content
    solvers = shown(await club.cat.tap(await club.cat.slash("puzzle"), "Who solved it"))
    assert "first try:** ann" in solvers and "more tries:** bob" in solvers
    assert typed(todays(club), todays(club).solution[:1]) not in solvers


async def test_a_streak_grows_by_the_day_and_ends_with_a_missed_one(club):
    assert "streak: 1 day" in (await solve_todays(club, club.ann)).content
    await club.wait(DAY)
    assert "streak: 1 day" in await club.ann.says("puzzle")
    assert "streak: 2 days" in (await solve_todays(club, club.ann)).content
    await club.wait(DAY)
    missed, puzzle = await club.ann.slash("puzzle"), todays(club)
    await club.wait(DAY)
    late = await club.ann.says("puzzle", answer=typed(puzzle, puzzle.solution))
    assert "streak: 2 days" in missed.content and "Solved" in late and "streak" not in late


async def test_seeing_the_answer_asks_first_and_does_not_count(club):
    message = await club.ann.slash("puzzle")
    assert "Hint" not in labels(await club.ann.tap(message, "Explore"))
    await club.ann.tap(message, "Give up")
    await club.ann.tap(message, "Show an answer")
    assert "One answer" in message.content
    assert "Hint" in labels(await club.ann.tap(message, "Explore"))
    again = (await solve_todays(club, club.ann)).content
    assert "already" in again and "streak" not in again


async def test_bad_requests_name_their_cause(club):
    assert "Look at a puzzle first" in await club.ann.says("puzzle", answer="a1-a2")
    assert "Ice Dice has no puzzles. Try" in await club.ann.says("puzzle", game="ice dice")
    message = await club.ann.slash("puzzle")
    assert "❌" in await club.ann.says("puzzle", answer="@everyone")
    tomorrow = club.client.app.puzzles.today + 1
    assert "no puzzle yet" in (await club.ann.press_old(message, f"daily:{tomorrow}")).content


async def test_the_daily_deal_is_the_same_for_everyone_and_has_one_go(club):
    await club.ann.slash("puzzle", game="Color Wheel")
    await club.bob.tap(await club.bob.slash("puzzle"), "Daily Color Wheel")
    assert (await club.match(1)).state == (await club.match(2)).state
    assert "yours is game #1" in await club.ann.says("puzzle", game="Color Wheel")
    await club.wait(DAY)
    await club.ann.slash("puzzle", game="Color Wheel")
    assert (await club.match(3)).state != (await club.match(1)).state


async def test_a_server_gets_one_post_a_day_until_it_stops_them(club):
    manager = club.manager()
    await manager.slash("admin puzzle", post=True)
    (post,) = club.public()
    assert todays(club).task in post.content and post.attachments
    await club.restart()
    await club.wait(0)
    assert len(club.public()) == 1
    private = await club.ann.tap(post, "Solve it")
    assert todays(club).task in private.content and "Give up" in labels(private)
    await club.wait(DAY + HOUR)
    assert len(club.public()) == 2
    await manager.slash("admin puzzle", post=False)
    await club.wait(DAY + HOUR)
    assert len(club.public()) == 2


async def test_a_persons_puzzles_are_exported_and_deleted(club):
    await solve_todays(club, club.ann)
    ask = await club.ann.slash("privacy")
    data = json.loads(await club.handle(await club.ann.tap(ask, "Export it")).attachments[0].read())
    assert [(each["puzzle"], each["status"]) for each in data["puzzles"]] == [(todays(club).id, "solved")]
    await club.ann.tap(ask, "Delete it…")
    await club.ann.tap(ask, "Delete everything about me")
    assert "Nobody has solved" in shown(await club.bob.tap(await club.bob.slash("puzzle"), "Who solved it"))


async def test_the_picture_carries_the_task_and_then_the_verdict(club, monkeypatch):
    puzzle = next(each for each in puzzles.of_game("volcano") if each.goal.kind == "gain")
    monkeypatch.setattr(puzzles, "pick", lambda *_: puzzle)
    feet = []

    async def picture(user_id, draw, alt, **options):
        feet.append([event.text for event in draw.args[0].news])
        return []

    monkeypatch.setattr(club.client.renderer, "picture", picture)
    await club.ann.slash("puzzle", game="volcano")
    turns = Prover(puzzle.match.game, puzzle.match.state, puzzle.goal, 10_000).turns(puzzle.match.state)
    captured = len(puzzle.match.state.captured[puzzle.seat])
    empty = next(turn for turn in turns if len(turn.state.captured[puzzle.seat]) == captured)
    missed = await club.ann.says("puzzle", answer=typed(puzzle, empty.steps))
    await club.ann.slash("puzzle", answer=typed(puzzle, puzzle.solution))
    verdict = f"That gains 0, and you need {puzzle.goal.amount}. Try again."
    assert feet == [[puzzle.task], [verdict], ["Solved!"]] and verdict in missed
