"""A season: a quarter of a year, or a whole one, in UTC."""

import re
from datetime import UTC, datetime

from msgspec import Struct


class Season(Struct, frozen=True):
    year: int
    quarter: int | None = None

    @classmethod
    def at(cls, unix_time: float) -> "Season":
        day = datetime.fromtimestamp(unix_time, UTC)
        return cls(day.year, (day.month + 2) // 3)

    @classmethod
    def read(cls, text: str, now: float) -> "Season | None":
        """From `2026`, `2026 Q4`, `q4 2026`, `Q4`, `this` or `last`; None from anything else."""
        present, text = cls.at(now), re.sub(r"[\s,./-]|season", "", text.lower())
        if text in ("this", "current", "now"):
            return present
        if text in ("last", "previous"):
            return present.previous
        found = re.fullmatch(r"(?:q([1-4]))?(20\d\d)?(?(1)|(?:q([1-4]))?)", text, re.ASCII)
        if not (text and found):
            return None
        quarter = found[1] or found[3]
        return cls(int(found[2] or present.year), int(quarter) if quarter else None)

    @property
    def name(self) -> str:
        return f"{self.year} Q{self.quarter}" if self.quarter else str(self.year)

    @property
    def previous(self) -> "Season":
        return Season.at(self.start - 1) if self.quarter else Season(self.year - 1)

    @property
    def start(self) -> float:
        return _first_of(self.year, 3 * ((self.quarter or 1) - 1))

    @property
    def end(self) -> float:
        """The Unix time at which the next one starts."""
        return _first_of(self.year, 3 * (self.quarter or 4))


def _first_of(year: int, months_later: int) -> float:
    return datetime(year + months_later // 12, months_later % 12 + 1, 1, tzinfo=UTC).timestamp()
