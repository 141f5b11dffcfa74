"""Where a database is: a SQLite file or a PostgreSQL URL, whose password must never be shown."""

import re
from importlib.util import find_spec
from urllib.parse import unquote, urlsplit

from bot.storage.errors import DatabaseError

_URL = re.compile(r"[a-z][\w+.:-]+://|postgres(ql)?:", re.IGNORECASE)
_BEFORE_HOST = re.compile(r"((?:://|postgres(?:ql)?:(?!//))[^:@\s]*:)(\S*)(?=@)", re.IGNORECASE)
_AS_PARAMETER = re.compile(r"(password=)([^&\s]*)", re.IGNORECASE)
_FORM = "postgresql://USER:PASSWORD@HOST:5432/DATABASE"


def is_url(location: str) -> bool:
    """True for a mistyped one too, so that it is refused and not taken for a file's name."""
    return bool(_URL.match(location) or _AS_PARAMETER.search(location))


def tidy(location: str) -> str:
    """A URL without the spaces and quotes that come with pasting it. A file's name stays as it is."""
    bare = location.strip().strip("\"'")
    if not is_url(bare):
        return location
    scheme, _, rest = bare.partition("://")
    if scheme.lower() not in ("postgresql", "postgres"):
        raise DatabaseError(f"A database is a SQLite file, or a URL of the form {_FORM}.")
    try:
        parts = urlsplit(url := f"postgresql://{rest}")
        sound = parts.port != 0 and parts.netloc.count("@") <= 1 and "@" not in parts.path
        sound = sound and not re.search(r"[\s#]|^[^=]*\?[^=]*@", url) and url.isprintable()
    except ValueError:
        sound = False
    if not sound:
        raise DatabaseError(
            f"The database's URL is not of the form {_FORM}. "
            "In a password, write @ as %40, / as %2F, # as %23, ? as %3F and a space as %20."
        )
    return url


def without_passwords(text: str) -> str:
    """Any text, with the password of each URL in it hidden."""
    return _BEFORE_HOST.sub(r"\1***", _AS_PARAMETER.sub(r"\1***", text))


def passwords(location: str) -> set[str]:
    """As written and as decoded."""
    found = [match[2] for pattern in (_BEFORE_HOST, _AS_PARAMETER) for match in pattern.finditer(location)]
    return {*found, *map(unquote, found)}


def check_driver() -> None:
    if not find_spec("asyncpg"):
        raise DatabaseError(
            "PostgreSQL's driver is an extra. In Parlor's folder, with Parlor's own pip, run: "
            "pip install -c constraints.txt '.[postgres]'"
        )
