"""The real `parlor` process, as an operator sees it. Its figures come from Linux's /proc."""

import asyncio
import copy
import json
import os
import resource
import signal
import sys
from contextlib import suppress
from pathlib import Path

from bot.model.shards import ALL_SHARDS
from tests.standin import forks
from tests.standin.application import TOKEN
from tests.standin.server import until

ROOT = Path(__file__).parents[2]


def _stat(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return None


def _children(pid):
    pids = (int(path.name) for path in Path("/proc").glob("[0-9]*"))
    return [each for each in pids if (stat := _stat(each)) and int(stat[1]) == pid]


def alive(pid):
    return (stat := _stat(pid)) is not None and stat[0] != "Z"


def cpu_seconds(pid):
    stat = _stat(pid)
    return (int(stat[11]) + int(stat[12])) / os.sysconf("SC_CLK_TCK") if stat else 0


class Bot:
    def __init__(self, discord, folder, shards=ALL_SHARDS, database=None, **config):
        self.discord, self.database, self._config = discord, folder / "parlor.db", folder / "config.toml"
        self.output, self.process, self._reader = [], None, None
        self.forked = False
        """Whether it starts the cheap way, which is not for measuring its start or its memory."""
        self.patches = []
        """Functions, each as `module:name`, that the process calls before it starts."""
        self.shards, self.placement = shards, {"database": database} if database else {}
        if not shards.whole:
            self.placement |= {"shard_count": shards.count, "shards": f"{shards.first}-{shards.last}"}
        self.configure(**config)

    def configure(self, **config):
        config |= self.placement
        self._config.write_text("".join(f"{key} = {json.dumps(value)}\n" for key, value in config.items()))

    @property
    def running(self):
        return self.process is not None and self.process.returncode is None

    @property
    def log(self):
        return "".join(self.output)

    async def launch(self, token=TOKEN, patience=0):
        """`patience` shortens the bot's wait for a silent request, in seconds; 0 leaves it as shipped."""
        self.forget_sessions()
        await self._spawn((), token, patience)

    def forget_sessions(self):
        for shard in self._shard_ids():
            self.discord.gateway.sessions.pop(shard, None)

    def _shard_ids(self):
        return range(self.discord.gateway.shards) if self.shards.whole else self.shards.ids

    async def _spawn(self, arguments, token, patience):
        arguments = [str(self.discord.port), str(patience), "--config", str(self._config), *arguments]
        environment = {"DISCORD_TOKEN": token, "PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": ""}
        environment["STANDIN_PATCHES"] = " ".join(self.patches)
        if self.forked:
            self.process = await forks.launch(arguments, environment, ROOT)
        else:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "tests.standin.launcher", *arguments),
                cwd=ROOT,
                env=os.environ | environment,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.STDOUT,
            )
        self._reader = asyncio.create_task(self._read(self.process.stdout))

    async def command(self, *arguments, token=TOKEN):
        """Run another `parlor` command beside the bot, and give its exit status and its output."""
        other = copy.copy(self)
        other.output = []
        await other._spawn(arguments, token, 0)
        return await other.exited(), other.log

    async def start(self, patience=0):
        await self.launch(patience=patience)
        gateway, application = self.discord.gateway, self.discord.application
        shards = self._shard_ids()
        await until(lambda: (gateway.has(shards) and application.commands) or not self.running, 60)
        assert self.running, self.log[-3000:]

    async def _read(self, stream):
        async for line in stream:
            self.output.append(line.decode(errors="replace"))

    async def stop(self, how=signal.SIGKILL):
        """The exit status. Its output ends only when its workers have gone too."""
        if self.running:
            with suppress(ProcessLookupError):
                os.kill(self.process.pid, how)
        return await self.exited() if self.process else None

    async def exited(self):
        async with asyncio.timeout(60):
            await asyncio.shield(self._reader)
            return await self.process.wait()

    def fill_disk(self, most_bytes):
        """The system refuses its writes past this size in any file; None makes room again."""
        limit = resource.RLIM_INFINITY if most_bytes is None else most_bytes
        with suppress(ProcessLookupError):
            if self.running:
                resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))

    def workers(self):
        """The ids of its workers, which are the children of its fork server."""
        return [
            worker for child in _children(self.process.pid) for worker in _children(child) if alive(worker)
        ]

    def megabytes(self, key="VmRSS"):
        """`VmHWM` is the peak."""
        lines = Path(f"/proc/{self.process.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(key)) * 1024 / 1e6
