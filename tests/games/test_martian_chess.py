import random

import pytest

import rules
from rules.chance import NO_CHANCE
from rules.games.martian_chess import GAME
from rules.games.martian_chess.board import DRONE, PAWN, QUEEN, layout, wedge_board
from tests.shared import json_lines
from tests.table import refusal, table


def position(players=2, captured=None, **pieces):
    board = tuple(pieces.get(name, 0) for name in layout(players).names)
    return table("martian-chess", players, board=board, captured=captured or ((),) * players)


def pieces(match):
    names = layout(match.players).names
    return {name: piece for name, piece in zip(names, match.state.board, strict=True) if piece}


def targets(match, square):
    return {step[1] for step in match.steps(match.to_act[0]) if step[0] == square}


def perft(state, depth):
    moves = [step for step in GAME.steps(state, state.up) if len(step) == 2]
    if depth == 1:
        return len(moves)
    return sum(perft(GAME.apply(state, state.up, step, NO_CHANCE)[0], depth - 1) for step in moves)


def test_the_start_is_the_official_one():
    kinds = {QUEEN: "a8 b8 a7 d1 c1 d2", DRONE: "c8 b7 a6 b1 c2 d3", PAWN: "c7 b6 c6 b2 c3 b3"}
    assert pieces(rules.new("martian-chess")) == {at: kind for kind in kinds for at in kinds[kind].split()}


def test_four_players_have_the_same_block_in_each_corner():
    start = pieces(rules.new("martian-chess", 4))
    assert len(start) == 36
    assert [start[at] for at in ("a1", "a8", "h8", "h1", "c3", "f6", "f1", "g7")] == [3, 3, 3, 3, 1, 1, 2, 2]


@pytest.mark.parametrize(("depth", "count"), list(enumerate([10, 104, 1328, 17428, 268295, 4194975], 1)))
def test_perft(depth, count):
    assert perft(rules.new("martian-chess").state, depth) == count


def test_another_engines_games_replay():
    for game in json_lines("martian-chess-games.jsonl.gz"):
        match = rules.new("martian-chess")
        for ply, (move, legal) in enumerate(zip(game["moves"], game["legal"], strict=True)):
            assert sum("-" in step for step in match.legal(ply % 2)) == legal
            match = match.play(move, ply % 2)
        assert (pieces(match), list(match.state.scores)) == (game["final"], game["scores"])
        assert (match.outcome and match.outcome.winners) == (
            (game["ending"] == "played" and (game["winner"],)) or None
        )


def test_a_pawn_moves_one_square_diagonally():
    assert targets(position(b2=PAWN, a8=PAWN), "b2") == {"a1", "a3", "c1", "c3"}


def test_a_drone_moves_one_or_two_squares_straight():
    assert targets(position(a1=DRONE, a8=PAWN), "a1") == {"a2", "a3", "b1", "c1"}


def test_a_queen_slides_until_something_is_in_the_way():
    match = position(a1=QUEEN, c1=PAWN, a6=PAWN, a8=PAWN)
    assert targets(match, "a1") == {"a2", "a3", "a4", "a5", "a6", "b1", "b2", "c3", "d4"}
    assert "a6 is in the way" in refusal(match, "a1-a8")
    assert "own zone" in refusal(match, "a1-c1")


def test_a_capture_scores_its_pips_and_gives_the_piece_away():
    match = position(b3=QUEEN, d1=PAWN, b6=DRONE).play("b3xb6")
    assert match.state.scores == (2, 0)
    assert "b6-b8" in match.legal(1)


def test_only_the_pieces_in_ones_own_zone_move():
    assert "Player 2's zone" in refusal(rules.new("martian-chess"), "a6-a5")


@pytest.mark.parametrize("taken", [0, PAWN])
def test_with_two_a_crossing_cannot_be_undone_at_once(taken):
    match = position(b3=QUEEN, d1=PAWN, b6=taken, a8=PAWN).play("b3-b6")
    assert "straight back" in refusal(match, "b6-b3")
    assert "queen on b6 cannot go straight back to b3" in match.text()
    assert "b6-b3" in match.play("a8-b7").play("d1-c2").legal(1)


def test_with_four_a_crossing_can_be_undone():
    match = position(4, b3=QUEEN, d1=PAWN, a8=PAWN, h8=PAWN, h1=PAWN).play("b3-b6")
    assert "b6-b3" in match.legal(1)


@pytest.mark.parametrize(
    ("move", "mine", "made"),
    [
        ("b2-b4", {"b2": DRONE, "b4": PAWN}, {"b4": QUEEN}),
        ("b2-c3", {"b2": PAWN, "c3": DRONE}, {"c3": QUEEN}),
        ("b2-c3", {"b2": PAWN, "c3": PAWN}, {"c3": DRONE}),
    ],
)
def test_field_promotions(move, mine, made):
    assert pieces(position(a8=QUEEN, **mine).play(move)) == {"a8": QUEEN, **made}


def test_no_promotion_to_a_piece_that_one_has():
    assert "no queen" in refusal(position(b2=DRONE, b4=PAWN, d1=QUEEN, a8=PAWN), "b2-b4")
    assert "no drone" in refusal(position(b2=PAWN, c3=PAWN, d1=DRONE, a8=PAWN), "b2-c3")


@pytest.mark.parametrize(("captured", "winner"), [(((3,), (2,)), 0), (((2,), (3,)), 1), (((3,), (3,)), 0)])
def test_an_empty_zone_ends_the_game_and_a_tie_goes_to_the_mover(captured, winner):
    assert position(captured=captured, c4=PAWN, a8=PAWN).play("c4-b5").outcome.winners == (winner,)


def test_a_third_player_wins_by_ending_the_game_on_a_tie_between_others():
    match = position(4, ((1,), (3,), (3,), ()), c4=PAWN, a8=PAWN, h8=PAWN, h1=PAWN)
    assert match.play("c4-b5").outcome.winners == (0,)


@pytest.mark.parametrize(("captured", "winners"), [(((), (1,)), (1,)), (((1,), (1,)), ())])
def test_the_clock_ends_the_game_after_seven_quiet_moves_each(captured, winners):
    match = position(captured=captured, a1=PAWN, a8=PAWN).play("clock")
    for move in (["a1-b2", "a8-b7", "b2-a1", "b7-a8"] * 4)[:14]:
        assert not match.outcome
        match = match.play(move)
    assert match.outcome.winners == winners


def test_a_capture_stops_the_clock():
    assert position(b3=QUEEN, d1=PAWN, b6=DRONE).play("clock; b3-b6").state.clock is None


def test_the_start_of_a_square_does_not_start_the_clock():
    assert "deadlock" not in refusal(rules.new("martian-chess"), "c").partition("You could")[0]
    assert rules.new("martian-chess").play("clock").state.clock == 14


def test_without_the_clock_a_third_repetition_can_be_claimed_instead():
    match = table("martian-chess", 2, {"no_clock": True}, board=position(a1=PAWN, a8=PAWN).state.board)
    assert "without the deadlock clock" in refusal(match, "clock")
    timed = position(a1=PAWN, a8=PAWN)
    for move in ["a1-b2", "a8-b7", "b2-a1", "b7-a8"] * 4:
        match, timed = match.play(move), timed.play(move)
    assert (match.outcome, match.may_claim, timed.may_claim) == (None, True, False)


def test_four_wedges_give_exactly_the_moves_of_the_chessboard():
    wedge, chess = wedge_board(4), layout(4)

    def on_chessboard(zone, file, rank):
        for _ in range(zone):
            file, rank = rank, 7 - file
        return rank * 8 + file

    same = [on_chessboard(*square) for square in wedge.squares]
    assert [chess.owner[at] for at in same] == list(wedge.owner)
    assert [chess.set_up()[at] for at in same] == list(wedge.set_up())
    for piece in (PAWN, DRONE, QUEEN):
        for at, lines in enumerate(wedge.lines[piece]):
            assert sorted(tuple(same[each] for each in line) for line in lines) == sorted(
                chess.lines[piece][same[at]]
            )
    chance = random.Random(1)
    for seat in list(range(4)) * 10:
        board = chance.choices((0, PAWN, DRONE, QUEEN), (12, 2, 1, 1), k=64)
        moves = wedge.moves([board[at] for at in same], seat, None)
        assert sorted((same[a], same[b]) for a, b in moves) == sorted(chess.moves(board, seat, None))


@pytest.mark.parametrize("players", [3, 5, 6])
def test_each_wedge_starts_with_the_usual_block_in_its_outer_corner(players):
    start = pieces(rules.new("martian-chess", players))
    kinds = {QUEEN: "e1 f1 e2", DRONE: "g1 f2 e3", PAWN: "g2 f3 g3"}
    assert len(start) == 9 * players
    assert all(start[at] == kind for kind in kinds for at in kinds[kind].split())


@pytest.mark.parametrize(("players", "ends"), [(3, "c3 h3 k4"), (5, "c3 h3 s4 l4 p4"), (6, "c3 h3 w4 p4")])
def test_a_diagonal_through_the_centre_stops_forks_or_goes_on(players, ends):
    assert targets(position(players, d4=PAWN), "d4") == set(ends.split())


@pytest.mark.parametrize("players", [3, 5, 6])
def test_a_line_crosses_a_canal_square_for_square(players):
    assert targets(position(players, a4=DRONE), "a4") == {"a3", "a2", "b4", "c4", "h1", "g1"}


@pytest.mark.parametrize("players", [3, 5, 6])
def test_every_move_on_an_empty_wedge_board_can_be_made_backwards(players):
    for lines in layout(players).lines.values():
        moves = {(start, end) for start, each in enumerate(lines) for line in each for end in line}
        assert moves == {(end, start) for start, end in moves}


def test_with_five_a_piece_blocks_only_its_own_branch_of_the_fork():
    match = position(5, b2=QUEEN, l4=PAWN, n2=DRONE)
    assert "l4 is in the way" in refusal(match, "b2-k3")
    assert match.legal(0).count("b2-c3") == 1
    assert match.play("b2-n2").state.scores == (2, 0, 0, 0, 0)


def test_with_three_a_square_that_two_lines_reach_needs_only_one_of_them_clear():
    assert position(3, c4=QUEEN).legal(0).count("c4-l3") == 1
    assert "c4-l3" in position(3, c4=QUEEN, d4=PAWN).legal(0)
    assert "c4-l3" in position(3, c4=QUEEN, h4=PAWN).legal(0)
    assert "in the way" in refusal(position(3, c4=QUEEN, d4=PAWN, h4=PAWN), "c4-l3")


def test_with_six_the_clock_gives_seven_moves_each_and_x_is_a_file():
    assert rules.new("martian-chess", 6).play("clock").state.clock == 42
    assert position(6, d1=DRONE, a1=PAWN, u4=QUEEN).play("d1xu4").state.scores[0] == 3
    assert pieces(position(6, d4=DRONE, a1=PAWN).play("d4x4")) == {"a1": PAWN, "x4": DRONE}
