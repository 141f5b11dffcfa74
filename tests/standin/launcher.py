"""Runs the real `parlor` command against the stand-in, and nowhere else.

python -m tests.standin.launcher PORT REQUEST_SECONDS [parlor's arguments]

The computers' workers import this module too, so it imports nothing heavy until it runs.
"""

import ctypes
import os
import pkgutil
import signal
import sys

HOST = "127.0.0.1"
PR_SET_PDEATHSIG = 1


def point_at(port):
    """With either address missing, discord.py would dial Discord itself."""
    import yarl
    from discord.gateway import DiscordWebSocket
    from discord.http import Route

    if not (hasattr(Route, "BASE") and hasattr(DiscordWebSocket, "DEFAULT_GATEWAY")):
        sys.exit("Refusing to start: this discord.py keeps its addresses somewhere else.")
    Route.BASE = f"http://{HOST}:{port}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{port}/")


def check_addresses(port):
    import yarl
    from discord.gateway import DiscordWebSocket
    from discord.http import Route

    for url in (yarl.URL(Route("GET", "/gateway").url), DiscordWebSocket.DEFAULT_GATEWAY):
        if (url.host, url.port) != (HOST, port):
            sys.exit(f"Refusing to start: {url} is not the stand-in.")


def die_with_parent():
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)


def shorten_shard_starts():
    """discord.py waits 5 s between shards, for a limit on logins that the stand-in does not have."""
    import discord

    from bot.services import logins

    async def at_once(client, shard_id, *, initial=False):
        pass

    discord.Client.before_identify_hook = at_once
    logins.GAP_SECONDS = 0


def main(arguments):
    if len(arguments) < 2 or not all(map(str.isdecimal, arguments[:2])):
        sys.exit("Refusing to start: give the stand-in's port, and the seconds to wait for a request.")
    port, patience = map(int, arguments[:2])
    point_at(port)
    check_addresses(port)
    die_with_parent()
    shorten_shard_starts()
    for patch in os.environ.get("STANDIN_PATCHES", "").split():
        pkgutil.resolve_name(patch)()

    from bot import cli
    from bot.ui import requests

    requests.REQUEST_SECONDS = patience or requests.REQUEST_SECONDS
    return cli.main(arguments[2:])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
