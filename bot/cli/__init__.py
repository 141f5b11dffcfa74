"""The `parlor` command. Computer players' workers import this module, so each command imports its own."""

import argparse
import io
import logging
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from bot.errors import CommandError
from bot.storage import locations

log = logging.getLogger(__name__)

CRASHED, INTERRUPTED = 70, 130

NO_TOKEN = """\
There is no Discord token yet, so this is the demo. To run Parlor on Discord:
  1. Make an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token and copy the token.
  3. Copy config.example.toml to config.toml and put the token there, or set DISCORD_TOKEN.
docs/running.md has the details.
"""


def main(arguments: Sequence[str] | None = None) -> int:
    given = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        return int(given.command(given) or 0)
    except CommandError as error:
        line = "".join(
            char if char.isprintable() else " " for char in locations.without_passwords(str(error))
        )
        print(f"parlor: {line}", file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception:
        log.exception("Parlor stopped on an error of its own")
        return CRASHED


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(locations.without_passwords(message))


def _parser() -> argparse.ArgumentParser:
    from importlib.metadata import PackageNotFoundError, version

    try:
        release = version("parlor")
    except PackageNotFoundError:
        release = "(not installed)"
    parser = _Parser(
        prog="parlor",
        description="A Discord bot that hosts tabletop games. With no command, it runs the bot.",
    )
    parser.add_argument("--version", action="version", version=f"parlor {release}")
    parser.set_defaults(command=_run, config=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    demo = commands.add_parser("demo", help="try the bot in a browser, with no token and no network")
    demo.add_argument("--port", type=_port, default=0, help="the page's port; by default a free one")
    demo.add_argument("--no-browser", action="store_true", help="only print the page's address")
    demo.add_argument("--seed", type=int, help="give every game the same dice and cards")
    demo.add_argument("--unless-token", action="store_true", help="run the real bot if a token is set")
    demo.set_defaults(command=_demo)

    replay = commands.add_parser("replay", help="turn a record or a transcript into an animation")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("-o", "--output", type=Path, metavar="OUT", help="by default FILE, ending in .gif")
    replay.set_defaults(command=_replay)

    doctor = commands.add_parser("doctor", help="check the config, the database and the fonts")
    doctor.add_argument(
        "--online",
        type=_channel_id,
        metavar="CHANNEL_ID",
        help="also try the real application, in this channel",
    )
    doctor.set_defaults(command=_doctor)

    backup = commands.add_parser("backup", help="copy a SQLite database, also while the bot runs")
    backup.add_argument("file", type=Path, metavar="FILE")
    backup.set_defaults(command=_backup)

    copy = commands.add_parser("copy", help="move everything between SQLite and PostgreSQL")
    copy.add_argument("source", metavar="SOURCE", help="a SQLite file or a postgresql:// URL, not in use")
    copy.add_argument("target", metavar="TARGET", help="a new file, or the URL of an empty database")
    copy.set_defaults(command=_copy)

    for each in (parser, doctor, backup):
        each.add_argument(
            "--config", type=Path, metavar="FILE", default=argparse.SUPPRESS, help="by default config.toml"
        )
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _channel_id(text: str) -> int:
    """From the id itself, a mention of the channel, or a link to it or to a message in it."""
    found = re.fullmatch(r"\s*(?:<#|\S*/channels/\w+/)?(\d{1,20})(?:>|/\d*)?\s*", text, re.ASCII)
    if not found:
        raise argparse.ArgumentTypeError(
            "give the channel's number: right-click it and choose Copy Channel ID"
        )
    return int(found[1])


def _run(given: argparse.Namespace) -> None:
    import asyncio

    from bot import config, logs

    settings = config.load(given.config)
    if not settings.token:
        raise CommandError(
            "There is no token. Set DISCORD_TOKEN, or `token` in config.toml. `parlor demo` needs none."
        )
    logs.start(settings.log_level, settings.token, settings.database)
    from bot.ui.serve import serve

    asyncio.run(serve(settings))


def _demo(given: argparse.Namespace) -> None:
    import asyncio
    from importlib.util import find_spec

    from bot import config, logs

    if given.unless_token:
        if config.load(given.config).token:
            _run(given)
            return
        print(NO_TOKEN, flush=True)
    if not find_spec("simcord"):
        raise CommandError("The demo is an extra. In Parlor's folder, run: pip install '.[demo]'")
    logs.start("warning")
    logging.getLogger("discord").setLevel(logging.ERROR)  # simcord's self-check draws warnings on import.
    from bot.demo.run import demo

    asyncio.run(demo(given.port, given.seed, open_browser=not given.no_browser))


def _replay(given: argparse.Namespace) -> None:
    from bot.cli.replay import replay

    print(replay(given.file, given.output))


def _doctor(given: argparse.Namespace) -> int:
    from bot.cli.doctor import examine

    return examine(given.config, given.online)


def _copy(given: argparse.Namespace) -> None:
    from bot.cli.copy import copy

    print(copy(given.source, given.target))


def _backup(given: argparse.Namespace) -> None:
    from bot import config
    from bot.storage.sqlite.inspection import back_up

    database = config.load(given.config).database
    if locations.is_url(database):
        raise CommandError("Back PostgreSQL up with pg_dump, as docs/postgresql.md describes.")
    if locations.is_url(str(given.file)):
        raise CommandError("A backup is a file. `parlor copy` moves the games to PostgreSQL.")
    back_up(Path(database), given.file)
    print(f"Copied {database} to {given.file} ({given.file.stat().st_size:,} bytes).")
