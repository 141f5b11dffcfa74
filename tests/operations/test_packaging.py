"""Parlor as pip installs it. The dependencies are those of the test run, so nothing is downloaded."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest

from tests import playthrough

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PACKAGES = ("rules", "render", "bot")

EVERYTHING_LOADS = """
import pathlib, rules, bot.ui.serve, bot.storage.sqlite.file
from rules import lessons
assert all(lessons.lessons(slug) for slug in rules.catalog())
bot.storage.sqlite.file.migrate(pathlib.Path("parlor.db"))
"""


def run(*command, **how):
    done = subprocess.run(command, capture_output=True, text=True, **how)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files_in(folder):
    found = (each for package in PACKAGES for each in (folder / package).rglob("*") if each.is_file())
    return {each.relative_to(folder) for each in found if "__pycache__" not in each.parts}


def as_wheel(source):
    run(sys.executable, "-m", "build", "--no-isolation", "--skip-dependency-check", cwd=source)
    return next((source / "dist").glob("*.whl"))


def as_git_url(source):
    if not shutil.which("git"):
        pytest.skip("git is not on PATH")
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], [*author, "commit", "--message", "Everything"]):
        run("git", *command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("packed", [as_wheel, as_git_url])
def test_an_installed_parlor_runs_outside_the_checkout(tmp_path, packed):
    source, target, elsewhere = (tmp_path / name for name in ("source", "target", "elsewhere"))
    for package in PACKAGES:
        shutil.copytree(ROOT / package, source / package, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-compile"]
    run(sys.executable, "-m", "pip", "install", *offline, "--target", target, packed(source))
    assert files_in(target) == files_in(source)

    elsewhere.mkdir()
    (elsewhere / "game.json").write_text(playthrough.matches("martian-chess")[1].record(), encoding="utf-8")
    libraries = os.pathsep.join([str(target), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")])

    def python(*arguments):
        """-S leaves out the editable install, which would lead back to the checkout."""
        return run(sys.executable, "-S", *arguments, cwd=elsewhere, env={"PYTHONPATH": libraries})

    assert python(target / "bin" / "parlor", "--version") == f"parlor {PROJECT['project']['version']}\n"
    python("-c", EVERYTHING_LOADS)
    assert "Copied" in python(target / "bin" / "parlor", "backup", "copy.db")
    assert "Wrote game.gif" in python(target / "bin" / "parlor", "replay", "game.json")


def test_the_constraints_pin_every_dependency_as_pyproject_does():
    def pins(lines):
        return {re.sub(r"\[.*\]| ;.*", "", line).replace("discord.py", "discord-py") for line in lines}

    project = PROJECT["project"]
    extras = [each for extra in project["optional-dependencies"].values() for each in extra]
    wanted = pins([*project["dependencies"], *extras, *PROJECT["build-system"]["requires"]])
    pinned = pins(line for line in (ROOT / "constraints.txt").read_text().splitlines() if line[0] != "#")
    assert wanted <= pinned, "run `make pins`"
    assert all(re.fullmatch(r"[\w-]+==[\w.]+", pin) for pin in pinned)
