from benchmarks import seats

SETUP = seats.Setup("hijinks", 2, {}, 20)


def test_a_seed_repeats_its_game_and_another_seed_does_not():
    first, again, other = (seats.play(SETUP, seed) for seed in (1, 1, 2))
    assert first == again and first.steps != other.steps
    assert sorted(first.shares) == [0, 1]


def test_a_row_counts_shares_repeats_draws_and_unfinished_games():
    win = seats.Result((1, 0), won=True, finished=True, turns=10, steps=("a",))
    draw = seats.Result((0.5, 0.5), won=False, finished=True, turns=20, steps=("b",))
    cut_off = seats.Result((0.5, 0.5), won=False, finished=False, turns=90, steps=("c",))
    row = seats.row(SETUP, [win, win, draw, cut_off])
    assert row == "| Hijinks | 2 players | 20 | 4 (3) | 75% (30–95), 25% (5–70) | 1 | 1 | 15 |"
