"""How often a plain question opens a topic that answers it. Run: python -m benchmarks.rule_search

Each game's questions are sorted by their CRC-32. The first half is for tuning, and its misses are listed.
The second half is held out: it is scored only with --held-out, and nothing may be tuned to it.
"""

import argparse
import zlib
from pathlib import Path
from typing import NamedTuple

from rules import manual


class Question(NamedTuple):
    slug: str
    text: str
    keys: list[str]


def questions(*, held_out: bool) -> list[Question]:
    _, *games = Path(__file__).with_name("rule_questions.txt").read_text(encoding="utf-8").split("\n\n")
    chosen = []
    for game in games:
        slug, *lines = game.splitlines()
        pairs = sorted((line.split(" | ") for line in lines), key=lambda pair: zlib.crc32(pair[0].encode()))
        half = pairs[len(pairs) // 2 :] if held_out else pairs[: len(pairs) // 2]
        chosen += [Question(slug, text, keys.split()) for text, keys in half]
    return chosen


def answered(question: Question, within: int = 1) -> bool:
    """Whether one of the first `within` topics found is a right one."""
    return any(
        topic.key in question.keys for _, topic in manual.search(question.slug, question.text)[:within]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--held-out", action="store_true", help="score the half that is not tuned to")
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
