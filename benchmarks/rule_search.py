"""How often a plain question opens a topic that answers it. Run: python -m benchmarks.rule_search

The questions in `tuning.txt` are for tuning, and their misses are listed. Those in `held-out.txt` are scored
with --held-out. Whoever tunes to them moves them to `tuning.txt` and writes new ones afterwards.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

from rules import manual


class Question(NamedTuple):
    slug: str
    text: str
    keys: list[str]


def questions(*, held_out: bool) -> list[Question]:
    file = Path(__file__).with_name("rule_questions") / ("held-out.txt" if held_out else "tuning.txt")
    _, *games = file.read_text(encoding="utf-8").split("\n\n")
    asked = []
    for game in games:
        slug, *lines = game.splitlines()
        asked += [Question(slug, text, keys.split()) for text, keys in (line.split(" | ") for line in lines)]
    return asked


def answered(question: Question, within: int = 1) -> bool:
    """Whether one of the first `within` topics found is a right one."""
    return any(
        topic.key in question.keys for _, topic in manual.search(question.slug, question.text)[:within]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--held-out", action="store_true", help="score the questions that are not tuned to")
    held_out = parser.parse_args().held_out
    asked = questions(held_out=held_out)
    for question in asked:
        if not held_out and not answered(question):
            found = [topic.key for _, topic in manual.search(question.slug, question.text)[:3]]
            print(f"{question.slug}: {question.text!r} wants {question.keys} and finds {found}")
    for within in (1, 3):
        right = sum(answered(question, within) for question in asked)
        print(f"Right within the first {within}: {right} of {len(asked)} ({right / len(asked):.0%})")


if __name__ == "__main__":
    main()
