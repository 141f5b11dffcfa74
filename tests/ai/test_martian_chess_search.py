import pytest

from rules.ai import choose
from rules.ai.player import LEVELS
from rules.games.martian_chess.board import DRONE, PAWN, QUEEN, layout
from tests.table import table

strong = pytest.mark.parametrize("level", ["hard", "expert"])


def position(captured, turn=1, clock=None, **pieces):
    board = tuple(pieces.get(name, 0) for name in layout(len(captured)).names)
    return table("martian-chess", len(captured), board=board, captured=captured, turn=turn, clock=clock)


def choices(match, level="hard", seconds=0.05):
    return {choose(match, 0, level, seconds, seed) for seed in range(8)}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seconds", [0, 0.05])
def test_a_leader_empties_its_zone_to_win(level, seconds):
    match = position(((PAWN,), ()), a4=PAWN, d8=QUEEN)
    assert choices(match, level, seconds) == {"a4-b5"}


@strong
def test_a_seat_that_trails_keeps_its_last_piece(level):
    assert choices(position(((), (QUEEN,)), a4=PAWN, b5=PAWN, d8=PAWN), level) == {"a4-b3"}


@strong
def test_a_capture_that_hands_over_a_dearer_one_is_declined(level):
    match = position(((), ()), a1=QUEEN, a4=QUEEN, a5=PAWN, d1=PAWN, a2=DRONE, d8=PAWN)
    assert "a4-a5" not in choices(match, level)


def test_with_four_players_a_free_queen_is_taken():
    match = position(((),) * 4, d4=PAWN, a1=PAWN, e5=QUEEN, a8=PAWN, h8=PAWN, h1=PAWN)
    assert choices(match) == {"d4-e5"}


@strong
def test_a_seat_that_trails_captures_before_the_clock_runs_out(level):
    match = position(((), (QUEEN,)), clock=1, a1=QUEEN, a4=QUEEN, a5=PAWN, d1=PAWN, a2=DRONE, d8=PAWN)
    assert choices(match, level) == {"a4-a5"}


@pytest.mark.parametrize(
    ("captured", "turn", "starts"),
    [
        (((PAWN,), ()), 11, False),
        (((PAWN,), ()), 41, True),
        (((), ()), 41, False),
        (((), ()), 121, True),
        (((), (PAWN,)), 121, False),
    ],
)
def test_a_leader_starts_the_clock_once_the_game_drags(captured, turn, starts):
    assert (choose(position(captured, turn, a1=PAWN, d8=PAWN), 0, seconds=0, seed=1) == "clock") == starts


def test_an_expert_starts_the_clock_as_soon_as_it_leads():
    pieces = {"a1": PAWN, "c1": PAWN, "d8": PAWN, "b8": PAWN}
    assert choices(position(((PAWN,), ()), 5, **pieces), "expert") == {"clock"}
    assert "clock" not in choices(position(((), ()), 5, **pieces), "expert")


@pytest.mark.parametrize("seconds", [0, 0.05])
def test_a_win_is_not_put_off_to_start_the_clock(seconds):
    assert choices(position(((PAWN,), ()), 41, a4=PAWN, d8=QUEEN), seconds=seconds) == {"a4-b5"}


@pytest.mark.parametrize(("players", "queen"), [(3, "h3"), (5, "l4"), (6, "p4")])
def test_on_a_wedge_board_a_free_queen_is_taken(players, queen):
    corners = dict.fromkeys(["a1", "e1", "i1", "m1", "q1", "u1"], DRONE)
    assert choices(position(((),) * players, d4=PAWN, **corners, **{queen: QUEEN})) == {f"d4-{queen}"}


def test_without_the_clock_a_leader_sends_pieces_over_once_the_game_drags():
    board = position(((), ()), a4=PAWN, a1=PAWN, d1=PAWN, c1=DRONE, d8=DRONE).state.board
    match = table("martian-chess", 2, {"no_clock": True}, board=board, captured=((QUEEN,), ()), turn=41)
    assert choices(match, seconds=0.01) == {"a4-b5"}
