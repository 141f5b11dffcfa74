"""A real PostgreSQL server of the tests' own, on a loopback port, with its data in a temporary folder."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

WANTED = bool(os.environ.get("PARLOR_TEST_POSTGRES"))
SKIPPED = "needs PostgreSQL: install it, and run `make test-postgres`"
PASSWORD = "open-sesame-42"


def programs():
    """Debian keeps the server's programs off the path."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if found is None:
        raise RuntimeError("PostgreSQL's initdb is not on the path. Install the server.")
    return Path(found).resolve().parent


class Postgres:
    """Without `durable`, it skips fsync. A kill then still loses nothing, though a power cut would."""

    def __init__(self, *, durable=False):
        self._durable, self._process, self._numbers = durable, None, itertools.count(1)
        self._user = "postgres" if os.getuid() == 0 else None  # The server refuses to run as root.
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="parlor-postgres-"))
        (self._folder / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(self._folder, self._user)
        options = ["-U", "parlor", "--pwfile=password", "-A", "password", "-E", "UTF8", "--no-locale", "-N"]
        assert self._spawn("initdb", "-D", "data", *options).wait() == 0, self.log
        self.start()
        return self

    def __exit__(self, *error):
        if self._process.poll() is None:
            self._process.send_signal(signal.SIGQUIT)
            self._process.wait()
        shutil.rmtree(self._folder)

    @property
    def log(self):
        return (self._folder / "log").read_text()

    @property
    def url(self):
        return f"postgresql://parlor:{PASSWORD}@127.0.0.1:{self.port}/postgres"

    def new_database(self):
        """The URL of an empty schema, which serves as well and is much quicker to make."""
        name = f"parlor_{next(self._numbers)}"
        sql(self.url, f"CREATE SCHEMA {name}")
        return f"{self.url}?options=-csearch_path%3D{name}"

    def start(self):
        settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", f"fsync={self._durable}"]
        settings += ["shared_buffers=32MB", "dynamic_shared_memory_type=mmap"]
        ready = [programs() / "pg_isready", "-q", "-h", "127.0.0.1", "-p", str(self.port), "-U", "parlor"]
        give_up = time.monotonic() + 120
        while time.monotonic() < give_up:
            if self._process is None or self._process.poll() is not None:  # Killed children may linger.
                options = [f"--{each}" for each in settings]
                self._process = self._spawn("postgres", "-D", "data", "-p", str(self.port), *options)
            time.sleep(0.1)
            if subprocess.run(ready).returncode == 0:
                return
        raise RuntimeError(f"PostgreSQL did not start:\n{self.log}")

    def kill(self):
        """The server and every process that it has started."""
        self._process.send_signal(signal.SIGSTOP)
        children = subprocess.run(["pgrep", "-P", str(self._process.pid)], capture_output=True).stdout
        for pid in children.split():
            with suppress(ProcessLookupError):
                os.kill(int(pid), signal.SIGKILL)
        self._process.kill()
        self._process.wait()

    def _spawn(self, program, *arguments):
        with (self._folder / "log").open("ab") as log:
            command = [programs() / program, *arguments]
            return subprocess.Popen(command, cwd=self._folder, user=self._user, stdout=log, stderr=log)


def sql(url, statement):
    """Run a statement through psql, and return its rows as lines."""
    done = subprocess.run(
        [programs() / "psql", "-XqAt", url, "-c", statement], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()
