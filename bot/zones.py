"""Time zones as people type them: a city, a country, an offset, an abbreviation or an IANA name.

A zone is stored as text: an IANA name such as `Europe/Paris`, or a fixed offset such as `UTC+5:30`.
"""

import datetime
import re
import unicodedata
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import ZoneInfo

from rules.spelling import LABEL_MARK, split

MOST_SUGGESTIONS = 25
LONGEST_TEXT = 100
CLEAR_LEAD = 5
"""Of two cities that fit a name, the larger is meant if it has this many times the people."""

_OFFSET = re.compile(r"(?:utc|gmt)?([-+])([0-9]{1,2}?)(?:[:.]?([0-5][0-9]))?")
_SHORT_NAMES = {
    "est edt et eastern nyc": ["America/New_York"],
    "cdt ct central": ["America/Chicago"],
    "mdt mt mountain": ["America/Denver"],
    "pst pdt pt pacific la": ["America/Los_Angeles"],
    "akst akdt": ["America/Anchorage"],
    "uk england scotland wales": ["Europe/London"],
    "cest": ["Europe/Berlin"],
    "eest": ["Europe/Athens"],
    "msk": ["Europe/Moscow"],
    "brt": ["America/Sao_Paulo"],
    "sast": ["Africa/Johannesburg"],
    "sgt": ["Asia/Singapore"],
    "jst": ["Asia/Tokyo"],
    "kst": ["Asia/Seoul"],
    "awst": ["Australia/Perth"],
    "aedt": ["Australia/Sydney"],
    "nzst nzdt": ["Pacific/Auckland"],
    "ast": ["America/Halifax", "America/Puerto_Rico", "Asia/Riyadh"],
    "bst": ["Europe/London", "Asia/Dhaka"],
    "cst": ["America/Chicago", "America/Mexico_City", "Asia/Shanghai", "America/Havana"],
    "ist": ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"],
    "mst": ["America/Denver", "America/Phoenix"],
    "west": ["Europe/Lisbon", "Australia/Perth"],
    "acst": ["Australia/Adelaide", "Australia/Darwin"],
    "aest": ["Australia/Sydney", "Australia/Brisbane"],
}
"""Whoever types EST follows the clocks into summer, which the IANA zone of that name does not."""


class NamedZone(NamedTuple):
    name: str
    """As `read_zone` takes it back."""
    zone: str


class City(NamedTuple):
    place: NamedZone
    people: int
    key: str
    region_key: str
    other_keys: str
    """With a space before and after each. One string takes far less memory than a set."""


def read_zone(text: str) -> str:
    """The zone that a text means. Raises `ValueError`, with a message for the player."""
    places = _meanings(text[:LONGEST_TEXT])
    if not places:
        raise ValueError(
            "I do not know that time zone. Type a big city near you, such as `Paris`, "
            "or an offset, such as `UTC+2`."
        )
    if len(places) > 1:
        choices = " or ".join(f"`{place.name}`" for place in places[:6])
        raise ValueError(f"That could be more than one time zone. Do you mean {choices}?")
    return places[0].zone


def suggest_zones(typed: str) -> list[tuple[str, str]]:
    """Labels and zones for a half-typed text: what it means already, then the cities and names it starts."""
    key = letters(typed[:LONGEST_TEXT])
    try:
        places = _meanings(typed[:LONGEST_TEXT])
    except ValueError:
        return []
    if not re.search(r"\d", key):
        places += [city.place for city in _cities() if (city.key + city.region_key).startswith(key)]
        places += [NamedZone(zone, zone) for name, zone in _iana_names().items() if name.startswith(key)]
        places += [city.place for city in _cities() if len(key) > 3 and f" {key}" in city.other_keys]
    return [(_label(place), place.zone) for place in list(dict.fromkeys(places))[:MOST_SUGGESTIONS]]


def tzinfo(zone: str) -> datetime.tzinfo:
    """The clock of a zone that `read_zone` gave."""
    minutes = _offset_minutes(zone)
    return ZoneInfo(zone) if minutes is None else datetime.timezone(datetime.timedelta(minutes=minutes))


def local_time(zone: str, unix_time: float) -> str:
    """Such as `Saturday 21:05`."""
    return f"{datetime.datetime.fromtimestamp(unix_time, tzinfo(zone)):%A %H:%M}"


def letters(text: str) -> str:
    """A name without its case, accents, spaces and punctuation. A plus sign tells some zones apart."""
    bare = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    words = ("st" if word == "saint" else word for word in split(bare.replace("+", "plus")))
    return "".join(words).translate(str.maketrans("łøđı", "lodi"))


def _label(place: NamedZone) -> str:
    if _offset_minutes(place.zone) is not None:
        return f"{place.name}{LABEL_MARK}all year, with no summer time"
    return place.name if place.name == place.zone else f"{place.name}{LABEL_MARK}{place.zone}"


def _meanings(text: str) -> list[NamedZone]:
    """One place for each zone that a text could mean."""
    key = letters(text)
    if (minutes := _offset_minutes(text)) is not None:
        zones = [_offset_name(minutes)]
    else:
        zones = _by_short_name(key) or ([_iana_names()[key]] if key in _iana_names() else [])
    if zones or not key:
        return [NamedZone(zone, zone) for zone in zones]
    first_in_zone: dict[str, NamedZone] = {}
    for city in _cities_meant(key):
        first_in_zone.setdefault(city.place.zone, city.place)
    return list(first_in_zone.values())


def _by_short_name(key: str) -> list[str]:
    return next((zones for names, zones in _SHORT_NAMES.items() if key in names.split()), [])


def _offset_minutes(text: str) -> int | None:
    """How far ahead of UTC an offset such as `GMT+2` is; None for any other text."""
    bare = "".join(text.partition(LABEL_MARK)[0].lower().split())
    found = _OFFSET.fullmatch(re.sub(r"[.,]5$", ":30", re.sub("[−–]", "-", bare)))
    if not found:
        return None
    minutes = (int(found[2]) * 60 + int(found[3] or 0)) * (-1 if found[1] == "-" else 1)
    if not -12 * 60 <= minutes <= 14 * 60 or minutes % 15:
        raise ValueError("An offset is from `UTC-12` to `UTC+14`, in hours or quarters, such as `UTC+5:30`.")
    return minutes


def _offset_name(minutes: int) -> str:
    if not minutes:
        return "UTC"
    hours, rest = divmod(abs(minutes), 60)
    return f"UTC{'-' if minutes < 0 else '+'}{hours}:{rest:02}".removesuffix(":00")


def _cities_meant(key: str) -> list[City]:
    """The cities with this name, country or state, or else with this name in another language."""
    named = [city for city in _cities() if key in (city.key, city.key + city.region_key)]
    in_region = [city for city in _cities() if key == city.region_key]
    translated = [city for city in _cities() if f" {key} " in city.other_keys]
    cities = sorted(in_region + named or translated, key=lambda city: -city.people)
    return [city for city in cities if city.people * CLEAR_LEAD > cities[0].people]


@cache
def _iana_names() -> dict[str, str]:
    """Each zone by its full name, and by its last part if that is a place."""
    zones = sorted(set((files("tzdata") / "zones").read_text(encoding="utf-8").split()) - {"Factory"})
    names = {letters(zone): zone for zone in zones}
    for zone in zones:
        if not re.search(r"\d", zone):
            names.setdefault(letters(zone.rpartition("/")[2]), zone)
    return names


@cache
def _cities() -> list[City]:
    """The largest first."""
    _, *rows = (files("bot") / "cities.tsv").read_text(encoding="utf-8").splitlines()
    return [
        City(NamedZone(f"{name}, {region}", zone), int(people), letters(name), letters(region), f" {others} ")
        for name, region, zone, people, others in (row.split("\t") for row in rows)
    ]
