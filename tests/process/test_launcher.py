"""The launcher never lets the bot dial anything but the stand-in."""

import pytest
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from tests.standin import launcher


@pytest.mark.parametrize("rest, gateway", [(1, 2), (2, 1)])
def test_the_launcher_refuses_unless_both_addresses_are_the_stand_in(monkeypatch, rest, gateway):
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{rest}/api/v10")
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://127.0.0.1:{gateway}/"))
    with pytest.raises(SystemExit, match="not the stand-in"):
        launcher.check_addresses(1)


def test_the_launcher_refuses_without_a_port():
    with pytest.raises(SystemExit, match="Refusing to start"):
        launcher.main([])
