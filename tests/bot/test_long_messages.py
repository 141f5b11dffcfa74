"""Ten players whose names double in length when escaped, and turns that go on and on."""

import pytest

from rules.game import Event
from tests.bot.club import Player


@pytest.fixture
def crowd(club):
    return [Player(club, f"long{n}", nick="*" * 31 + str(n)) for n in range(10)]


@pytest.fixture
def wordy(monkeypatch):
    """Makes every step of a game tell of each of ten players, three times over."""

    def lengthen(game):
        apply = type(game).apply
        news = [Event(f"{{player{1 + n % 10}}} pays.") for n in range(30)]
        monkeypatch.setattr(type(game), "apply", lambda *step: (apply(*step)[0], news))

    return lengthen


async def test_a_long_story_gives_way_to_the_question_and_the_request(club, crowd, wordy):
    await club.start("give-or-take", among=crowd, settings=["pace=daily"])
    wordy((await club.match()).game)
    while (match := await club.match()).to_act == (0,):
        played = await crowd[0].move(match.legal(0)[0])
    await crowd[1].slash("draw")
    panel = await crowd[1].slash("board")
    assert club.board().content.endswith("do you agree?") and "pays." in club.board().content
    for message in (played, panel, await crowd[2].slash("history")):
        assert "pays." in message.content and not message.content.endswith("…")


async def test_the_end_of_a_game_names_everyone(club, crowd, wordy):
    await club.start("give-or-take", among=crowd)
    wordy((await club.match()).game)
    await crowd[0].move("roll")
    await crowd[0].slash("draw")
    for person in crowd[1:]:
        await person.tap(club.board(), "Agree")
    assert all(person.mention in club.board().content for person in crowd[:-1])
    assert "It took" in club.board().content


async def test_a_name_that_looks_like_a_seat_is_not_filled_in_again(club):
    await club.start("black-ice", among=[odd := Player(club, "odd", nick="{player2}"), club.bob])
    assert "bob" not in (await odd.move("roll")).content.splitlines()[2]
