"""A game written to the release's guide still works. `example-game.md` is that guide's page, unchanged."""

from pathlib import Path

from tests.test_example_game import check_example_game, files_of


def test_the_released_example_passes_the_contract_and_is_played_through_discord(tmp_path):
    check_example_game(files_of(Path(__file__).with_name("example-game.md")), tmp_path)
