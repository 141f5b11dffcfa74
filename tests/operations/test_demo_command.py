"""`parlor demo` as a command. Its page is tested in tests/demo/."""

import asyncio
import contextlib
import signal
import sys
from pathlib import Path

import aiohttp

ROOT = Path(__file__).parents[2]


def test_a_missing_extra_is_named(refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert "pip install '.[demo]'" in refusal("demo")


def test_with_a_token_make_run_starts_the_real_bot_instead(refusal, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "stand-in")
    assert "Discord cannot be reached" in refusal("demo", "--unless-token")


async def test_without_a_token_it_says_how_to_get_one_serves_the_demo_and_leaves_nothing(tmp_path):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", "import sys, bot.cli; sys.exit(bot.cli.main())"),
        *("demo", "--unless-token", "--no-browser"),
        cwd=tmp_path,
        env={"PYTHONPATH": str(ROOT), "TMPDIR": str(tmp_path)},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        said = (await asyncio.wait_for(process.stdout.readuntil(b"\nPress Ctrl+C"), 60)).decode()
        assert "Reset Token" in said
        async with aiohttp.request("GET", said.split()[-3]) as response:
            assert response.status == 200
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.send_signal(signal.SIGTERM)
        _, errors = await process.communicate()
    assert (process.returncode, errors, list(tmp_path.iterdir())) == (0, b"", [])
