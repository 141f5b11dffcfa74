"""The game in docs/example-game.md works as printed, with no other file changed."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def files_of(page):
    blocks = re.findall(r"### (\S+)\n```\w+\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    return {name.replace("\\", ""): text for name, text in blocks}


FILES = files_of(ROOT / "docs" / "example-game.md")


def test_it_is_under_150_lines():
    assert len(FILES) == 6 and sum(text.count("\n") for text in FILES.values()) < 150


def test_it_passes_the_contract_and_is_played_through_discord(tmp_path):
    check_example_game(FILES, tmp_path)


def check_example_game(files, tmp_path):
    for folder in ("rules", "render", "bot", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    tests = ["tests/test_contract.py", "tests/bot/test_whole_games.py", "tests/games/test_three_in_a_row.py"]
    command = [sys.executable, "-m", "pytest", "-v", "-k", "three-in-a-row or three_in_a_row", *tests]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout[-3000:]
    for name in ("keep_the_contract", "by_taps_alone", "by_typing_alone", "a_square_holds_one_pyramid"):
        assert re.search(rf"{name}\S* PASSED", run.stdout)
