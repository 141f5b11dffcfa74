"""Each game's rule text, from the `rules.md` beside its code."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from importlib.resources import files

from rules.registry import module_name
from rules.spelling import split

SUMMARY = "Summary"

_PICTURE = re.compile(r"^!\[(.+)\]\((.+)\)\n?", re.MULTILINE)
_COMMON = frozenset(split("a an and are can do does how i if in is it my of on the to what when why you"))


@dataclass(frozen=True)
class Topic:
    key: str
    """Its name in button ids and in `Game.topic`, such as `house-rules`. It outlives a change of heading."""
    title: str
    text: str
    picture: str = ""
    """The name of the lesson whose position it shows, or `start`."""
    caption: str = ""


def game_file(slug: str, name: str) -> str:
    return (files(f"rules.games.{module_name(slug)}") / name).read_text(encoding="utf-8")


@cache
def topics(slug: str) -> tuple[Topic, ...]:
    """The summary, then a topic for each `## ` heading."""
    sections = re.split(r"^## ", f"{SUMMARY}\n{game_file(slug, 'rules.md')}", flags=re.MULTILINE)
    return tuple(map(_topic, sections))


def _topic(section: str) -> Topic:
    title, _, body = section.partition("\n")
    picture = _PICTURE.search(body)
    text = re.sub(r"\n{3,}", "\n\n", _PICTURE.sub("", body)).strip()
    return Topic("-".join(split(title)), title.strip(), text, *((picture[2], picture[1]) if picture else ()))


def topic_named(slug: str, name: str) -> Topic | None:
    """The topic with this key or heading. An empty name is the summary's."""
    wanted = split(name or SUMMARY)
    return next((topic for topic in topics(slug) if wanted in (split(topic.key), split(topic.title))), None)


def search(slug: str, query: str) -> list[tuple[float, Topic]]:
    """The topics that mention the query's words or near misses of them, best first."""
    words = [word for word in split(query[:100]) if word not in _COMMON] or list(split(query[:100]))
    scored = [(sum(_score(word, topic) for word in words), topic) for topic in topics(slug)]
    return sorted((pair for pair in scored if pair[0]), key=lambda pair: -pair[0])


def _score(word: str, topic: Topic) -> float:
    stem = re.sub(r"(?<=...)(ing|es|ed|e|s)$", "", word)
    title, text = split(topic.title), re.findall(r"\w+", topic.text.casefold())
    mentions = sum(each.startswith(stem) for each in text)
    in_title = any(each.startswith(stem) for each in title) or get_close_matches(word, title, 1, 0.8)
    return 5 * bool(in_title) + (2 + min(mentions, 5) / 5 if mentions else 0)
