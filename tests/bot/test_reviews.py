"""The Review button."""

import asyncio

import pytest

from bot.services import reviews
from bot.services.fair_queue import FairQueue
from tests.bot.club import labels
from tests.bot.test_looking_back import play_out


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(reviews, "SECONDS", 2)


async def test_a_review_shows_progress_then_a_graph_and_turning_points_to_explore(club):
    await play_out(club, "homeworlds")
    review = await club.cat.tap(club.board(), "Review")
    assert any("going through the game" in str(each.json) for each in club.env.http_requests)
    assert review.attachments[0]["filename"].startswith("chances") and "with a better turn" in review.content
    await club.cat.tap(review, labels(review)[0])
    played = review.content
    assert "What was played" in played and review.attachments
    await club.cat.tap(review, "A better turn")
    assert review.content.splitlines()[-1] != played.splitlines()[-1]
    board = await club.cat.tap(review, "Explore")
    assert review.content.splitlines()[-1] in board.content and {"Back", "Hint"} <= set(labels(board))


async def test_a_review_is_kept(club):
    await play_out(club, "homeworlds")
    first = await club.ann.tap(club.board(), "Review")
    await club.restart()
    club.thinker.run = None
    assert (await club.bob.tap(club.board(), "Review")).content == first.content


async def test_a_running_game_has_no_review(club):
    await club.start("twin-win")
    page = await club.ann.slash("history")
    assert "Review" not in labels(page)
    assert "has not been played to its end" in (await club.ann.press_old(page, "review:1")).content


async def test_a_game_of_guesses_is_too_random_to_judge(club):
    await play_out(club, "pyramid-sham-bo")
    review = await club.ann.tap(club.board(), "Review")
    assert "too random" in review.content and labels(review) == ["History"] and review.attachments


async def test_work_of_low_priority_waits_for_all_other_work():
    queue, order = FairQueue(1, "jobs", most_each=1, most=9), []

    async def job(user_id, **how):
        async with queue.turn(user_id, **how):
            order.append(user_id)
            await asyncio.sleep(0)

    await asyncio.gather(job(1), job(2, low_priority=True), job(3), job(4, urgent=True))
    assert order == [1, 4, 3, 2]
