"""What an operator sees when the bot starts, or cannot. Discord is a loopback server or a closed port."""

import asyncio
import logging
import socket
import ssl
import subprocess
import sys
import threading
from pathlib import Path

import aiohttp
import pytest
from aiohttp import test_utils, web

from bot import logs

ROOT = Path(__file__).parents[2]
TOKEN = "stand-in.for.a-secret-nobody-may-see"


@pytest.fixture
def configured(tmp_path):
    return lambda more="": (tmp_path / "config.toml").write_text(f'token = "{TOKEN}"\n{more}')


def test_without_a_token_it_points_to_the_demo(refusal):
    assert "`parlor demo` needs none" in refusal()


def test_an_unreachable_discord_is_worth_another_try(parlor, configured):
    configured()
    status, _, errors = parlor()
    assert (status, errors.count("\n")) == (75, 1) and "Discord cannot be reached" in errors


@pytest.mark.parametrize(("answer", "cause"), [(401, "refused the token"), (503, "HTTP 503")])
async def test_a_refused_login_gets_one_line(refusal, configured, monkeypatch, answer, cause):
    async def refuse(request):
        return web.Response(status=answer, text=f"Not for\n{request.headers['Authorization']}")

    configured()
    monkeypatch.setattr(asyncio.SelectorEventLoop, "add_signal_handler", lambda *_: None)
    async with test_utils.RawTestServer(refuse) as server:
        monkeypatch.setattr("discord.http.Route.BASE", f"http://127.0.0.1:{server.port}")
        line = await asyncio.to_thread(refusal)
    assert cause in line and TOKEN not in line


def test_a_taken_health_port_is_named(refusal, configured):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        configured(f"health_port = {port}")
        line = refusal()
    assert str(port) in line and "health_port" in line


def test_a_crash_is_logged_without_the_token(parlor, configured, monkeypatch):
    async def crash(config):
        logging.getLogger("bot.anything").debug("Using %r and %s", config, config.token)
        logging.getLogger("discord.gateway").debug("A player's hand")
        logging.getLogger("discord.http").warning("/webhooks/12/per-tap-token/messages failed")
        thread = threading.Thread(target=int, args=(config.token,))
        thread.start(), thread.join()
        raise ValueError({"Authorization": f"Bot {config.token}"})

    configured('log_level = "debug"')
    monkeypatch.setattr("bot.ui.serve.serve", crash)
    status, _, errors = parlor()
    assert status == 70 and errors.count("Traceback") == 2 and errors.count("[token]") == 4
    assert not any(secret in errors for secret in ("nobody-may-see", "per-tap-token", "hand"))


def test_the_secret_part_of_a_token_is_hidden_by_itself():
    record = logging.makeLogRecord({"msg": f"Ends in {TOKEN.split('.')[2]}"})
    assert logs.Redacting(TOKEN).format(record).endswith("Ends in [token]")


def test_the_command_is_light_to_import():
    heavy = {"discord", "aiohttp", "PIL", "msgspec", "asyncio", "rules", "sqlite3"}
    code = "import sys, bot.cli; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split())
    assert "bot.cli" in loaded and not heavy & loaded


def test_make_names_a_python_that_is_too_old(tmp_path):
    old = tmp_path / "old-python"
    old.write_text('#!/bin/sh\n[ "$1" = --version ] && echo Python 3.9.2\n')
    old.chmod(0o755)
    command = ["make", "-f", ROOT / "Makefile", ".venv/made", f"PYTHON={old}"]
    made = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert made.returncode and "needs Python 3.11 or later, and found Python 3.9.2" in made.stderr


@pytest.mark.parametrize("arguments", [(), ("doctor", "--online", "1")])
def test_a_certificate_that_cannot_be_verified_says_what_to_run_on_macos(
    parlor, configured, monkeypatch, arguments
):
    async def untrusted(*_, **__):
        failure = ssl.SSLCertVerificationError("unable to get local issuer certificate")
        raise aiohttp.ClientConnectorCertificateError(None, failure)

    monkeypatch.setattr(aiohttp.TCPConnector, "connect", untrusted)
    configured()
    status, *output = parlor(*arguments)
    assert status == 1 and "Install Certificates.command" in "".join(output)
