"""Each game's rule text, from the `rules.md` and `topics.toml` beside its code."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import msgspec

from rules.registry import game_path, slugs
from rules.search import Document, Index, parse_query
from rules.spelling import split

SUMMARY = "Summary"
LONGEST_QUERY = 100

_PICTURE = re.compile(r"^!\[(.+)\]\((.+)\)\n?", re.MULTILINE)
_SIDE_TOPICS = {"summary": 0.8, "notation": 0.4, "house-rules": 0.7}
"""These topics mention a little of everything, so a word in their text scores only this share."""
_HEADING_BONUS = 2
"""What a topic's score is multiplied by when the query is exactly its heading, or asks how to type."""
_TYPING = frozenset({"type", "write", "command", "syntax"})


@dataclass(frozen=True)
class Topic:
    key: str
    """Its name in button ids and in `Game.topic`, such as `house-rules`. It outlives a change of heading."""
    title: str
    text: str
    picture: str = ""
    """The name of the lesson whose position it shows, or `start`."""
    caption: str = ""
    words: tuple[str, ...] = ()
    """The words and phrases that players use for it."""


class TopicEntry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A table of `topics.toml`. Its name there is the topic's key."""

    heading: str
    words: str = ""
    """With commas between them."""
    covers: str = ""
    """A subject in `common_topics.toml` whose words apply too."""


def game_file(slug: str, name: str) -> str:
    return game_path(slug, name).read_text(encoding="utf-8")


def topic_entries(slug: str) -> dict[str, TopicEntry]:
    """A game's `topics.toml`, which is optional."""
    try:
        return msgspec.toml.decode(game_file(slug, "topics.toml"), type=dict[str, TopicEntry])
    except FileNotFoundError:
        return {}


@cache
def _common_words() -> dict[str, str]:
    return msgspec.toml.decode((files("rules") / "common_topics.toml").read_bytes(), type=dict[str, str])


@cache
def topics(slug: str) -> tuple[Topic, ...]:
    """The summary, then a topic for each `## ` heading."""
    sections = re.split(r"^## ", f"{SUMMARY}\n{game_file(slug, 'rules.md')}", flags=re.MULTILINE)
    entries = {entry.heading: (key, entry) for key, entry in topic_entries(slug).items()}
    return tuple(_topic(section, entries) for section in sections)


def _topic(section: str, entries: dict[str, tuple[str, TopicEntry]]) -> Topic:
    heading, _, body = section.partition("\n")
    title = heading.strip()
    key, entry = entries.get(title, ("-".join(split(title)), TopicEntry(title)))
    lists = (entry.words, _common_words().get(entry.covers or key, ""))
    words = tuple(word.strip() for each in lists if each for word in each.split(","))
    text = re.sub(r"\n{3,}", "\n\n", _PICTURE.sub("", body)).strip()
    picture = _PICTURE.search(body)
    caption, position = picture.groups() if picture else ("", "")
    return Topic(key, title, text, position, caption, words)


def topic_named(slug: str, name: str) -> Topic | None:
    """The topic with this key or heading. An empty name is the summary's."""
    wanted = split(name or SUMMARY)
    return next((topic for topic in topics(slug) if wanted in (split(topic.key), split(topic.title))), None)


def search(slug: str, query: str) -> list[tuple[float, Topic]]:
    """The topics that have to do with a query, best first. Scores can be compared across games.

    The best topic gets its game's score among all the games, and the others their share of that.
    """
    games, named = _game_index(), topic_named(slug, query)
    keywords = [
        word for topic in topics(slug) for each in (topic.title, *topic.words) for word in split(each)
    ]
    words = [games.corrected(word, keywords) for word in split(query[:LONGEST_QUERY])]
    wanted = parse_query(" ".join(words))
    if named is None and _TYPING.intersection(words):
        named = topic_named(slug, "notation")
    scored = [
        (score * _HEADING_BONUS if topic is named else score, topic)
        for score, topic in zip(_topic_index(slug).scores(wanted), topics(slug), strict=True)
        if score
    ]
    scored.sort(key=lambda pair: -pair[0])
    game_score = games.scores(wanted)[slugs().index(slug)]
    return [(game_score * score / scored[0][0], topic) for score, topic in scored]


@cache
def _documents(slug: str) -> list[Document]:
    return [
        Document(topic.title, topic.text, topic.words, _SIDE_TOPICS.get(topic.key, 1))
        for topic in topics(slug)
    ]


@cache
def _topic_index(slug: str) -> Index:
    return Index(_documents(slug), background=_index_of_all_topics())


@cache
def _index_of_all_topics() -> Index:
    return Index([document for slug in slugs() for document in _documents(slug)])


@cache
def _game_index() -> Index:
    return Index([_game_document(slug) for slug in slugs()])


def _game_document(slug: str) -> Document:
    lines = [line for topic in topics(slug) for line in (topic.title, topic.text, *topic.words)]
    return Document(slug, "\n".join(lines))
