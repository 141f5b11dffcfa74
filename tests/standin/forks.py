"""Starts the launcher by forking a process that has imported everything already.

Importing costs over a second of CPU, which a run with a thousand restarts would otherwise pay each time.
Each fork is a whole process with its own id, and runs `parlor` from its first line.
It draws in threads, since a drawing process would have to import everything again.
"""

import asyncio
import importlib
import json
import os
import pkgutil
import signal
import socket
import subprocess
import sys
from functools import cache

from tests.standin import launcher
from tests.threads import Threads


class Forked:
    """The part of `asyncio.subprocess.Process` that the stand-in uses."""

    def __init__(self, pid, stdout, reports):
        self.pid, self.stdout, self.returncode = pid, stdout, None
        self._ended = asyncio.create_task(self._note_status(reports))

    async def _note_status(self, reports):
        self.returncode = int(await reports.read())

    async def wait(self):
        await asyncio.shield(self._ended)
        return self.returncode


async def launch(arguments, environment, root):
    output, reports = os.pipe(), os.pipe()
    socket.send_fds(_server(root), [json.dumps([arguments, environment]).encode()], [output[1], reports[1]])
    stdout, reported = await _reader(*output), await _reader(*reports)
    return Forked(int(await reported.readline()), stdout, reported)


async def _reader(read_end, write_end):
    os.close(write_end)
    reader, loop = asyncio.StreamReader(), asyncio.get_running_loop()
    await loop.connect_read_pipe(lambda: asyncio.StreamReaderProtocol(reader), os.fdopen(read_end, "rb"))
    return reader


@cache
def _server(root):
    """The socket of the process that forks. It exits when this end closes."""
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    with theirs:
        subprocess.Popen([sys.executable, "-u", "-m", __name__], cwd=root, stdin=theirs)
    return ours


def _serve():
    for package in ("bot", "render", "rules"):
        for module in pkgutil.walk_packages([package], f"{package}."):
            if "demo" not in module.name and not module.name.endswith("__main__"):
                importlib.import_module(module.name)
    importlib.import_module("bot.ui.client").load_games()
    requests = socket.socket(fileno=os.dup(sys.stdin.fileno()))
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while True:
        request, files, _, _ = socket.recv_fds(requests, 1 << 16, 2)
        if not request:
            return 0
        if os.fork() == 0:
            requests.close()
            return _supervise(*json.loads(request), *files)
        for file in files:
            os.close(file)


def _supervise(arguments, environment, output, reports):
    """Only a parent can learn an exit status, so each launch has one of its own, which reports it."""
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    launcher.die_with_parent()
    if pid := os.fork():
        os.close(output)
        os.write(reports, b"%d\n" % pid)
        os.write(reports, b"%d" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
        os._exit(0)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output, stream.fileno())
    sys.stdout = open(sys.stdout.fileno(), "w", closefd=False)  # noqa: SIM115 (the old one may have been a file)
    os.close(output)
    os.close(reports)
    os.environ.update(environment)
    importlib.import_module("bot.ui.renderer").Processes = Threads
    return launcher.main(arguments)


if __name__ == "__main__":
    sys.exit(_serve())
