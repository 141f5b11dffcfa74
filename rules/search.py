"""Ranks short English texts for a query, by BM25 over stemmed words."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise

from Stemmer import Stemmer  # type: ignore[import-not-found]

from rules.spelling import split

SATURATION = 3
"""BM25's k1: how soon further mentions of a term stop adding to the score."""
LENGTH_PENALTY = 0.5
"""BM25's b: how much less a mention counts in a long text."""
KEYWORD_WEIGHT = 5
"""How many mentions in the text a keyword is worth."""
PAIR_WEIGHT = 0.5
"""What two neighbouring words count for, on top of each by itself."""

_STOP_WORDS = frozenset(
    split(
        "a am an and any anyone are as at be been by can cannot could d did didn do does doesn don each for "
        "from had happen happens has have haven how i if in into is isn it its ll m me mean means my of on "
        "or our s should so someone t that the their them then there they this to ve was we were what when "
        "where which who why will with work works would you your"
    )
)
_SPELLINGS = {"color": "colour", "colors": "colours", "center": "centre", "neighbor": "neighbour"}


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    """A stemmer cannot be shared between threads, and is cheap to make."""
    return str(Stemmer("english", maxCacheSize=0).stemWord(_SPELLINGS.get(word, word)))


def terms(text: str) -> list[str]:
    """The stems of a text's words, then each pair of neighbouring stems, so that a phrase counts extra."""
    stems = [_stem(word) for word in split(text) if word not in _STOP_WORDS]
    return stems + [" ".join(sorted(pair)) for pair in pairwise(stems)]


class Document:
    """The terms of a text, of its heading, and of the keywords that say what it is about."""

    def __init__(self, heading: str, text: str, keywords: Iterable[str] = ()) -> None:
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
            self.keywords[term] += 1


class Index:
    """Documents to be ranked against each other.

    Among a few documents, an everyday word can be rare by chance. A larger `background` evens that out.
    """

    def __init__(self, documents: Sequence[Document], background: "Index | None" = None) -> None:
        self._documents, self._background = documents, background or self
        self._mean_length = max(1, sum(each.length for each in documents) / len(documents))
        self._holders = Counter(term for each in documents for term in {*each.mentions, *each.keywords})

    def corrected(self, word: str, candidates: Sequence[str]) -> str:
        """A word that no document has becomes the candidate that it starts or misspells, if there is one."""
        if word in _STOP_WORDS or _stem(word) in self._holders or len(word) < 3:
            return word
        begun = [each for each in candidates if each.startswith(word)]
        return next(iter(begun or get_close_matches(word, candidates, 1, 0.75)), word)

    def scores(self, query: Sequence[str]) -> list[float]:
        """Each document's score for these terms; 0 if it has none of them."""
        return [sum(self._score(term, document) for term in query) for document in self._documents]

    def rarity(self, term: str) -> float:
        """BM25's inverse document frequency."""
        holders = self._holders[term]
        return math.log(1 + (len(self._documents) - holders + 0.5) / (holders + 0.5))

    def _score(self, term: str, document: Document) -> float:
        weight = math.sqrt(self.rarity(term) * self._background.rarity(term))
        if " " in term:
            weight *= PAIR_WEIGHT
        length = 1 - LENGTH_PENALTY + LENGTH_PENALTY * document.length / self._mean_length
        frequency = document.mentions[term] / length + KEYWORD_WEIGHT * document.keywords.get(term, 0)
        return weight * frequency * (SATURATION + 1) / (frequency + SATURATION)
