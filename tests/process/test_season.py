"""The short season, and proof that it can fail."""

import pytest

from benchmarks.season.season import FATES, SHORT, Fixture, run

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_short_season_agrees_with_what_its_players_were_shown(tmp_path, new_database):
    report = await run(tmp_path, 1, SHORT, **new_database())
    assert report.finding is None
    assert report.counts["tournaments"] == 4
    assert all(report.counts[each] for each in ("kills", *(f"games: {fate}" for fate in FATES)))


@pytest.mark.parametrize(
    ("fault", "finding"),
    [("bye_left_out_of_buchholz", "rank, columns"), ("two_games_a_pairing", "games in the channel")],
)
async def test_a_planted_fault_is_found(tmp_path, fault, finding):
    assert finding in (await run(tmp_path, 1, [Fixture("swiss", 2, 3, 2, kills=0)], fault)).finding
