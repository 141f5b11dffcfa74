"""Logging to standard error, with tokens and passwords taken out of every line."""

import logging
import re
import sys
import threading

from bot.storage import locations

log = logging.getLogger(__name__)

_SHORTEST_SECRET = 8
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.\-]+")


class Redacting(logging.Formatter):
    """Works on the finished text, since an exception can quote a request's headers."""

    def __init__(self, token: str, database: str = "") -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secrets = [each for each in (token, token.rpartition(".")[2]) if len(each) >= _SHORTEST_SECRET]
        self._passwords = [each for each in locations.passwords(database) if len(each) >= _SHORTEST_SECRET]

    def format(self, record: logging.LogRecord) -> str:
        text = locations.without_passwords(super().format(record))
        for password in self._passwords:
            text = text.replace(password, "***")
        for secret in self._secrets:
            text = text.replace(secret, "[token]")
        return _INTERACTION_TOKEN.sub(r"\1[token]", text)


def start(level: str, token: str = "", database: str = "") -> None:
    """Libraries never log at debug level, where they would print players' secret cards."""
    number = logging.getLevelNamesMapping()[level.upper()]
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(token, database))
    logging.basicConfig(level=logging.INFO if level == "debug" else max(number, logging.WARNING))
    logging.root.handlers = [handler]
    logging.getLogger("bot").setLevel(number)
    logging.captureWarnings(True)
    sys.excepthook = lambda *error: log.critical("An error was not handled", exc_info=error)
    threading.excepthook = lambda failed: log.error("A thread failed", exc_info=failed.exc_value)
    sys.unraisablehook = lambda failed: log.error("A clean-up failed", exc_info=failed.exc_value)
