import logging
import sys
import threading

import pytest

from bot import cli, config


@pytest.fixture(autouse=True)
def no_real_token(monkeypatch):
    for name in ("DISCORD_TOKEN", *config.VARIABLES):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def parlor(tmp_path, monkeypatch, capsys):
    """Runs the command in an empty folder, and gives its exit status, output and errors.

    Discord's address is a loopback port on which nothing listens.
    """
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("discord.http.Route.BASE", "http://127.0.0.1:9/api/v10")
    monkeypatch.setattr("discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY", "ws://127.0.0.1:9/")
    for owner, hook in ((sys, "excepthook"), (sys, "unraisablehook"), (threading, "excepthook")):
        monkeypatch.setattr(owner, hook, getattr(owner, hook))
    monkeypatch.setattr(logging.root, "handlers", [])
    levels = {name: logging.getLogger(name).level for name in ("", "bot", "bot.ui.client")}
    yield lambda *arguments: (cli.main([str(each) for each in arguments]), *capsys.readouterr())
    logging.captureWarnings(False)
    for name, level in levels.items():
        logging.getLogger(name).setLevel(level)


@pytest.fixture
def refusal(parlor):
    """The one line with which the command must fail."""

    def refused(*arguments):
        status, _, errors = parlor(*arguments)
        line = errors.rpartition("\r")[2]
        assert status and line.startswith("parlor: ") and errors.count("\n") == 1, errors
        return line

    return refused
