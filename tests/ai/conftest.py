from types import SimpleNamespace

import pytest


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Stands still unless a test sets its `pace`, so a busy machine never cuts a search short."""
    clock = SimpleNamespace(now=0.0, pace=0.0)

    def read():
        clock.now += clock.pace
        return clock.now

    monkeypatch.setattr("rules.ai.effort.time", SimpleNamespace(perf_counter=read))
    return clock
