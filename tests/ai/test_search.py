import pytest

from rules.ai import choose
from rules.ai.player import LEVELS, think
from rules.match import Match
from tests.ai.maze import Maze, Room, State, quiet

SEEDS = range(20)


def choices(maze, level="hard", seconds=1, turn=1):
    """Every plan that some seed gives."""
    plans = (think(maze, State(turn=turn), 0, level, seconds, seed) for seed in SEEDS)
    return {" ".join(step[0] for step in plan) for plan in plans}


def start(**doors):
    return Room(0, 0.5, doors)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seconds", [0, 1])
def test_an_immediate_win_is_always_taken(level, seconds):
    maze = Maze(start=start(gloat="sure", win="won", resign="lost"), sure=quiet(1))
    assert choices(maze, level, seconds) == {"win"}


def test_with_no_time_the_best_looking_step_is_still_found():
    maze = Maze(start=start(a="a", b="b", c="c"), a=quiet(0.4), b=quiet(0.6), c=quiet(0.5))
    assert choices(maze, seconds=0) == {"b"}


def test_a_win_is_found_behind_a_step_that_looks_bad():
    maze = Maze(start=start(end="fine", sacrifice="poor"), fine=quiet(0.7), poor=Room(0, 0.2, {"hit": "won"}))
    assert choices(maze) == {"sacrifice hit"}


def test_only_easy_walks_into_a_trap():
    trap = Room(1, 0.9, {"spring": "lost", "miss": "won"})
    maze = Maze(start=start(grab="trap", wait="safe"), trap=trap, safe=quiet(0.5))
    assert [choices(maze, level) for level in LEVELS] == [{"grab"}, {"wait"}, {"wait"}, {"wait"}]


def test_a_forced_win_is_seen_past_every_reply():
    fork = Room(1, 0.4, {"left": "left", "right": "right"})
    left, right = Room(0, 0.3, {"hit": "won"}), Room(0, 0.4, {"hit": "won"})
    maze = Maze(start=start(fork="fork", wait="safe"), fork=fork, left=left, right=right, safe=quiet(0.6))
    assert choices(maze) == {"fork"}


@pytest.mark.parametrize(("sure", "choice"), [(0.2, "gamble"), (0.8, "bank")])
def test_a_gamble_is_worth_its_odds(sure, choice):
    assert choices(Maze(start=start(gamble=("won", "lost"), bank="sure"), sure=quiet(sure))) == {choice}


def test_a_rivals_roll_is_foreseen():
    exposed = Room(1, 0.7, {"roll": ("lost", "lost", "safe")})
    maze = Maze(start=start(rush="exposed", wait="safe"), exposed=exposed, safe=quiet(0.6))
    assert choices(maze) == {"wait"}


def test_a_plan_stops_at_a_roll():
    ready = Room(0, 0.5, {"roll": ("last", "last")})
    assert choices(Maze(start=start(aim="ready", no="lost"), ready=ready, last=start(hit="won"))) == {
        "aim roll"
    }


@pytest.mark.parametrize(("worth", "choice"), [(0.4, "fight"), (0.05, "draw")])
def test_only_a_seat_in_real_trouble_takes_a_draw(worth, choice):
    assert choices(Maze(start=start(draw="drawn", fight="on"), on=quiet(worth))) == {choice}


def test_easy_varies_its_play_but_throws_no_game_away():
    maze = Maze(start=start(a="a", b="b", resign="lost"), a=quiet(0.6), b=quiet(0.55))
    assert choices(maze, "easy") == {"a", "b"}


def test_hard_varies_its_play_only_when_a_game_drags():
    maze = Maze(start=start(a="a", b="b", c="c"), a=quiet(0.6), b=quiet(0.599), c=quiet(0.5))
    assert choices(maze) == {"a"}
    assert any("b" in choices(maze, turn=turn) for turn in range(300, 303))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seconds", [0, 1])
def test_a_turn_with_free_steps_ends_though_each_step_is_asked_for_afresh(level, seconds):
    """Having the move is worth something, so going round always looks better than ending."""
    ring = {"start": "second", "second": "third", "third": "start"}
    rooms = {room: Room(0, 0.9, {"on": ahead, "end": f"after {room}"}) for room, ahead in ring.items()}
    ends = {f"after {room}": quiet(0.5 + number / 100) for number, room in enumerate(ring)}
    for seed in SEEDS:
        match = Match.start(Maze(**rooms, **ends), 2, {})
        while match.turn == 1 and match.position < 10:
            match = match.play(choose(match, 0, level, seconds, seed))
        assert match.turn == 2
