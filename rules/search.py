"""Ranks short English texts for a query, by BM25 over stemmed words."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise

import msgspec
from Stemmer import Stemmer  # type: ignore[import-not-found]

from rules.spelling import split

SATURATION = 4
"""BM25's k1: how soon further mentions of a term stop adding to the score."""
LENGTH_PENALTY = 0.25
"""BM25's b: how much less a mention counts in a long text."""
KEYWORD_WEIGHT = 7
"""How many mentions in the text a keyword is worth."""
PAIR_WEIGHT = 0.5
"""What two neighbouring words count for, on top of each by itself."""
SYNONYM_WEIGHT = 0.8
VAGUE_WEIGHT = 0.5
BACKGROUND_SHARE = 0.7
"""How much of a term's rarity is judged among the background documents."""


class _Vocabulary(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The fields of `search_words.toml`."""

    ignored: str
    vague: str
    synonyms: tuple[str, ...]


_VOCABULARY = msgspec.toml.decode((files("rules") / "search_words.toml").read_bytes(), type=_Vocabulary)
_STOP_WORDS = frozenset(_VOCABULARY.ignored.split())
_SPELLINGS = {"color": "colour", "colors": "colours", "center": "centre", "neighbor": "neighbour"}


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    """A stemmer cannot be shared between threads, and is cheap to make."""
    return str(Stemmer("english", maxCacheSize=0).stemWord(_SPELLINGS.get(word, word)))


def terms(text: str) -> list[str]:
    """The stems of a text's words, then each pair of neighbouring stems, so that a phrase counts extra."""
    stems = [_stem(word) for word in split(text) if word not in _STOP_WORDS]
    return stems + [" ".join(sorted(pair)) for pair in pairwise(stems)]


Query = Sequence[Mapping[str, float]]
"""For each term of a question: the terms that can stand for it, itself included, with their weights."""


def parse_query(text: str) -> Query:
    vague, asked = _vague_terms(), _phrase(text)
    query = {
        term: {term: PAIR_WEIGHT if " " in term else VAGUE_WEIGHT if term in vague else 1.0}
        for term in terms(text)
    }
    for synonyms in _synonyms():
        for phrase, term in synonyms.items():
            if phrase in asked:
                weight = SYNONYM_WEIGHT * (VAGUE_WEIGHT if term in vague else 1)
                query[term] = dict.fromkeys(synonyms.values(), weight) | query.get(term, {})
    return list(query.values())


def _phrase(text: str) -> str:
    """Every word's stem, with a space on both sides, so that `in` finds only whole words."""
    return f" {' '.join(map(_stem, split(text)))} "


@cache
def _vague_terms() -> frozenset[str]:
    return frozenset(map(_stem, _VOCABULARY.vague.split()))


@cache
def _synonyms() -> list[dict[str, str]]:
    """For each set of synonyms: their phrases, each with the term that finds it in a document."""
    return [{_phrase(each): terms(each)[-1] for each in line.split(",")} for line in _VOCABULARY.synonyms]


class Document:
    """The terms of a text, of its heading, and of the keywords that say what it is about.

    `text_share` scales the score of a term that is not one of its keywords.
    """

    def __init__(self, heading: str, text: str, keywords: Iterable[str] = (), text_share: float = 1) -> None:
        self.text_share = text_share
        self.mentions = Counter(term for line in text.splitlines() for term in terms(line))
        self.length = self.mentions.total()
        self.keywords: dict[str, float] = {}
        for keyword in (heading, *keywords):
            parts = terms(keyword)
            for term in parts:
                # One word of a phrase says less than the phrase does.
                share = 1 if " " in term else 1 / len(parts)
                self.keywords[term] = max(share, self.keywords.get(term, 0))
        for term in set(terms(heading)):
            self.keywords[term] += 0.5


class Index:
    """Documents to be ranked against each other.

    Among a few documents, an everyday word can be rare by chance. A larger `background` evens that out.
    """

    def __init__(self, documents: Sequence[Document], background: "Index | None" = None) -> None:
        self._documents, self._background = documents, background or self
        self._mean_length = max(1, sum(each.length for each in documents) / len(documents))
        self._holders = Counter(term for each in documents for term in {*each.mentions, *each.keywords})

    def corrected(self, word: str, candidates: Sequence[str]) -> str:
        """An unknown word becomes the candidate that it starts or misspells, if there is one."""
        is_known = _stem(word) in self._holders or any(_phrase(word) in each for each in _synonyms())
        if is_known or word in _STOP_WORDS or len(word) < 3:
            return word
        begun = [each for each in candidates if each.startswith(word)]
        return next(iter(begun or get_close_matches(word, candidates, 1, 0.75)), word)

    def scores(self, query: Query) -> list[float]:
        """Each document's score, or 0 if it has none of the terms. A term's best synonym alone counts."""
        return [
            sum(max(weight * self._score(term, document) for term, weight in each.items()) for each in query)
            for document in self._documents
        ]

    def rarity(self, term: str) -> float:
        """BM25's inverse document frequency."""
        holders = self._holders[term]
        return math.log(1 + (len(self._documents) - holders + 0.5) / (holders + 0.5))

    def _score(self, term: str, document: Document) -> float:
        keyword = document.keywords.get(term, 0)
        if not keyword and term not in document.mentions:
            return 0
        rarity = math.pow(self.rarity(term), 1 - BACKGROUND_SHARE)
        rarity *= math.pow(self._background.rarity(term), BACKGROUND_SHARE)
        length = 1 - LENGTH_PENALTY + LENGTH_PENALTY * document.length / self._mean_length
        frequency = document.mentions[term] / length + KEYWORD_WEIGHT * keyword
        share = 1 if keyword >= 1 else document.text_share
        return share * rarity * frequency * (SATURATION + 1) / (frequency + SATURATION)
