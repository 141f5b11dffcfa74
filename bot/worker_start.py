"""Imported by the process that forks workers, before any of them. Nothing else may import it."""

import sys
from types import TracebackType


def _report(kind: type[BaseException], error: BaseException, traceback: TracebackType | None) -> None:
    """A worker whose parent is killed while it starts finds its instructions cut off. That is no error."""
    if not isinstance(error, EOFError | BrokenPipeError):
        sys.__excepthook__(kind, error, traceback)


sys.excepthook = _report
