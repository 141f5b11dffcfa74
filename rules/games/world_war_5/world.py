"""The map: six continents of three territories, each with three links abroad."""

from typing import NamedTuple


class Continent(NamedTuple):
    name: str
    colour: str
    territories: tuple[str, ...]


CONTINENTS = {
    "northamerica": Continent("North America", "red", ("alaska", "canada", "mexico")),
    "southamerica": Continent("South America", "green", ("peru", "brazil", "chile")),
    "europe": Continent("Europe", "blue", ("sweden", "france", "greece")),
    "africa": Continent("Africa", "yellow", ("mali", "egypt", "namibia")),
    "asia": Continent("Asia", "purple", ("siberia", "india", "china")),
    "australia": Continent("Australia", "white", ("darwin", "sydney", "perth")),
}
_ABROAD = {
    "alaska": "siberia darwin sweden",
    "canada": "siberia france brazil",
    "mexico": "mali sydney peru",
    "peru": "china france",
    "brazil": "mali greece",
    "chile": "namibia sydney perth",
    "sweden": "siberia darwin",
    "france": "mali",
    "greece": "egypt india",
    "egypt": "india perth",
    "namibia": "india perth",
    "china": "sydney darwin",
}

CONTINENT_OF = {land: word for word, continent in CONTINENTS.items() for land in continent.territories}
LINKS_ABROAD = tuple((start, end) for start, ends in _ABROAD.items() for end in ends.split())


def _linked(a: str, b: str) -> bool:
    return a != b and (CONTINENT_OF[a] == CONTINENT_OF[b] or (a, b) in LINKS_ABROAD or (b, a) in LINKS_ABROAD)


NEIGHBOURS = {a: tuple(b for b in CONTINENT_OF if _linked(a, b)) for a in CONTINENT_OF}
