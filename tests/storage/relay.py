"""A loopback relay in front of the tests' PostgreSQL, which can cut a connection at its commit."""

import asyncio
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit


class Relay:
    def __init__(self, port):
        self.url = ""
        self.at_commit = None
        """The next commit's fate: `lose`, `lose answer`, or `hold`, which leaves the server waiting."""
        self.stays_down = False
        """Whether that also sets `down`."""
        self.down = False
        """Whether new connections are refused."""
        self.silent = False
        """Whether all that is sent goes nowhere, with no connection closed."""
        self._port, self._writers = port, []

    def cut(self):
        while self._writers:
            self._writers.pop().close()

    async def serve(self, from_client, to_client):
        try:
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        except OSError:
            to_client.close()
            return
        self._writers += [to_client, to_server]
        answering, fate = asyncio.create_task(_pipe(from_server, to_client)), None
        with suppress(OSError):
            while not self.down and not fate and (data := await from_client.read(65536)):
                if b"SET receipt" in data and b"COMMIT" in data and self.at_commit:
                    fate, self.at_commit, self.down = self.at_commit, None, self.stays_down
                    answering.cancel()
                if fate in (None, "lose answer") and not self.silent:
                    to_server.write(data)
            if fate == "lose answer":
                await asyncio.wait([answering])
                await from_server.read(65536)
        answering.cancel()
        to_client.close()
        if fate != "hold":
            to_server.close()


async def _pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


@asynccontextmanager
async def relayed(url):
    port = urlsplit(url).port
    relay = Relay(port)
    server = await asyncio.start_server(relay.serve, "127.0.0.1", 0)
    relay.url = url.replace(f":{port}/", f":{server.sockets[0].getsockname()[1]}/")
    try:
        yield relay
    finally:
        server.close()
        relay.cut()
        await asyncio.sleep(0.01)
