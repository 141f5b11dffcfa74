"""The count of taps, which `benchmarks/taps.py` makes through the real boards and panels."""

from statistics import median

from benchmarks import taps


async def test_a_move_from_a_panel_is_three_or_four_taps_and_one_hand_over(monkeypatch):
    monkeypatch.setattr(taps, "MOST_TURNS", 8)
    counts = await taps.count("martian-chess", seed=0)
    assert 3 <= median(counts.by_turn.values()) <= 4 and counts.hand_overs == 8


async def test_queues_save_hand_overs_in_soup(monkeypatch):
    monkeypatch.setattr(taps, "MOST_TURNS", 16)
    counts = await taps.count("primordial-soup", seed=0)
    assert counts.queueing and max(turn for turn, _ in counts.by_turn) > counts.hand_overs + 4
