"""Results, ratings and histories say what happened."""

import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.services import ratings
from tests.bot.acts import MINUTE, resign


def test_two_winners_gain_more_than_the_third():
    """The scores are 7, 22, 21 and 22."""
    last, first, third, also_first = map(
        ratings.points, ratings.updated([ratings.new_rating(0)] * 4, [4, 1, 3, 1])
    )
    assert first == also_first > third > last


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.integers(0, 4), min_size=2, max_size=10), st.floats(5, 45), st.floats(1, 25 / 3))
def test_among_equals_a_better_place_gains_more_and_equal_places_the_same(scores, mu, sigma):
    ranks = [1 + sum(other > score for other in scores) for score in scores]
    after = ratings.updated([replace(ratings.new_rating(0), mu=mu, sigma=sigma)] * len(ranks), ranks)
    for (rank, own), (other_rank, other) in itertools.permutations(zip(ranks, after, strict=True), 2):
        if rank == other_rank:
            assert (own.mu, own.sigma) == pytest.approx((other.mu, other.sigma))
        elif rank < other_rank:
            assert own.mu > other.mu and ratings.points(own) >= ratings.points(other)


async def test_those_who_are_eliminated_rank_by_when_they_went_out(club, monkeypatch):
    await club.start("ice-dice", 4)
    await club.play_a_round()
    for out in ((3,), (3, 2)):
        monkeypatch.setattr(type((await club.match()).game), "eliminated", lambda self, view, out=out: out)
        await club.ann.move((await club.match()).legal(0)[0])
    await resign(club.bob)
    assert ratings.ranks(await club.hosted()) == [1, 4, 2, 3]


async def test_equal_ratings_share_a_rank(club):
    await club.start("martian-chess")
    await club.play_a_round()
    await club.ann.slash("draw")
    await club.bob.slash("draw")
    board = await club.cat.says("leaderboard", game="martian-chess")
    assert "1\\. ann" in board and "1\\. bob" in board


async def test_a_game_in_which_someone_never_moved_is_called_off(club):
    await club.start("martian-chess", settings=["pace=live"])
    await club.ann.move("d3-d5")
    while not (match := await club.match()).outcome:
        await (club.ann.move(match.legal(0)[0]) if 0 in match.to_act else club.wait(5 * MINUTE))
    assert "called off, since bob never moved" in club.board().content
    for person in (club.ann, club.bob):
        assert "has not finished a game" in await person.says("stats")


async def test_history_credits_each_move_to_whoever_made_it(club):
    await club.start("martian-chess")
    await club.play_a_round()
    await club.ann.slash("seat", stand_in=club.cat)
    await club.cat.tap(club.board(), "Take the seat")
    await club.cat.move((await club.match()).legal(0)[0])
    pages = [(await club.dan.press_old(club.board(), f"history:1:{number}")).content for number in (2, 4)]
    assert "> ann moves" in pages[0] and "> cat moves" in pages[1]


async def test_a_long_history_shows_a_seat_as_resigned_only_from_its_resignation(club, monkeypatch):
    monkeypatch.setattr("bot.services.games.RECENT_ENTRIES", 3)
    await club.start("martian-chess", 4)
    await club.play_a_round()
    await resign(club.dan)
    for seat in range(3):
        await club.people[seat].move((await club.match()).legal(seat)[0])
    hosted = await club.hosted()
    assert "resign" not in [entry.kind for entry in hosted.match.log]
    actor = club.actor(club.ann, hosted)
    pages = [await club.client.app.history.page(actor, 1, number) for number in (1, 5, 6)]
    assert [page.match.resigned for page in pages] == [set(), set(), {3}]
