from datetime import UTC, datetime
from importlib.resources import files

import pytest

from bot.zones import local_time, read_zone, suggest_zones, tzinfo

WINTER = datetime(2025, 1, 15, 12, tzinfo=UTC).timestamp()
SUMMER = datetime(2025, 7, 16, 12, tzinfo=UTC).timestamp()
IANA_ZONES = sorted(set((files("tzdata") / "zones").read_text(encoding="utf-8").split()) - {"Factory"})


@pytest.mark.parametrize(
    ("text", "winter", "summer"),
    [
        ("GMT+2", "14:00", "14:00"),
        ("UTC+2", "14:00", "14:00"),
        ("utc − 3", "09:00", "09:00"),
        ("UTC+5:30", "17:30", "17:30"),
        ("UTC+5.5", "17:30", "17:30"),
        ("+0545", "17:45", "17:45"),
        ("GMT-03:30", "08:30", "08:30"),
        ("UTC+10", "22:00", "22:00"),
        ("UTC", "12:00", "12:00"),
        pytest.param("Etc/GMT+2", "10:00", "10:00", id="an IANA name keeps its IANA sign"),
        ("Zürich", "13:00", "14:00"),
        ("São Paulo", "09:00", "09:00"),
        ("Mumbai", "17:30", "17:30"),
        ("Bombay", "17:30", "17:30"),
        ("Beijing", "20:00", "20:00"),
        ("San Francisco", "04:00", "05:00"),
        ("München", "13:00", "14:00"),
        ("MUENCHEN", "13:00", "14:00"),
        ("lodz", "13:00", "14:00"),
        ("St. Petersburg", "15:00", "15:00"),
        ("new york", "07:00", "08:00"),
        ("London", "12:00", "13:00"),
        ("London, Canada", "07:00", "08:00"),
        ("Germany", "13:00", "14:00"),
        ("California", "04:00", "05:00"),
        ("EST", "07:00", "08:00"),
        ("CET", "13:00", "14:00"),
    ],
)
def test_the_local_time_at_noon_utc(text, winter, summer):
    zone = read_zone(text)
    assert (local_time(zone, WINTER), local_time(zone, SUMMER)) == (
        f"Wednesday {winter}",
        f"Wednesday {summer}",
    )


def test_the_local_day_can_be_another():
    assert local_time(read_zone("UTC+14"), WINTER) == "Thursday 02:00"


def test_every_iana_name_and_its_city_is_read():
    for zone in IANA_ZONES:
        if "/" in zone and not zone.endswith("-0"):
            assert read_zone(zone.lower()) == zone
        if zone.startswith(("Africa/", "Asia/", "Europe/")):
            city = zone.rpartition("/")[2].replace("_", " ")
            assert local_time(read_zone(city), SUMMER) == local_time(zone, SUMMER), city


def test_every_citys_zone_exists():
    _, *rows = (files("bot") / "cities.tsv").read_text(encoding="utf-8").splitlines()
    assert all(tzinfo(row.split("\t")[2]) for row in rows) and len(rows) > 3000


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("IST", ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]),
        ("cst", ["America/Chicago", "Asia/Shanghai"]),
        ("MST", ["America/Denver", "America/Phoenix"]),
        ("San Jose", ["San Jose, California", "San José, Costa Rica"]),
        ("Georgia", ["Tbilisi, Georgia", "Atlanta, Georgia"]),
    ],
)
def test_an_ambiguous_name_is_refused_with_choices_that_work(text, choices):
    with pytest.raises(ValueError, match="more than one") as refusal:
        read_zone(text)
    assert all(f"`{choice}`" in str(refusal.value) for choice in choices)
    assert {read_zone(choice) for choice in choices} <= {zone for _, zone in suggest_zones(text)}


@pytest.mark.parametrize("text", ["", " ", "../../etc", "Narnia", "2", "GMT+", "@everyone", "Factory"])
def test_an_unknown_zone_is_refused(text):
    with pytest.raises(ValueError, match="do not know that time zone"):
        read_zone(text)


@pytest.mark.parametrize("text", ["UTC+15", "UTC-13", "UTC+2:10"])
def test_an_impossible_offset_is_refused_with_the_range(text):
    with pytest.raises(ValueError, match="`UTC-12` to `UTC\\+14`"):
        read_zone(text)
    assert suggest_zones(text) == []


@pytest.mark.parametrize(
    ("typed", "zones"),
    [("GMT+2", ["UTC+2"]), ("münch", ["Europe/Berlin"]), ("europe/par", ["Europe/Paris"])],
)
def test_suggestions(typed, zones):
    assert [zone for _, zone in suggest_zones(typed)][:1] == zones


@pytest.mark.parametrize("typed", ["", "s", "san", "gmt", "utc+5:30", "ist", "america/"])
def test_a_suggestion_fits_discord_and_is_read_back_from_its_label_or_its_value(typed):
    suggestions = suggest_zones(typed)
    assert 0 < len(suggestions) <= 25
    for label, zone in suggestions:
        assert len(label) <= 100
        assert {local_time(read_zone(text), SUMMER) for text in (label, zone)} == {local_time(zone, SUMMER)}
