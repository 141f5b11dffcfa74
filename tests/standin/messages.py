"""Messages, with every look that they have had."""

import time
import zlib
from dataclasses import dataclass, field

from tests.standin.world import BOT, Channel, User

EPHEMERAL = 64


@dataclass(frozen=True, eq=False)
class Look:
    """How a message looked, from one moment on."""

    at: float = 0
    content: str = ""
    embeds: tuple = ()
    rows: tuple = ()
    alt: str | None = None
    picture: int | None = None
    """The checksum of its file."""

    @property
    def controls(self):
        return [control for row in self.rows for control in row["components"]]

    @property
    def text(self):
        return "\n".join([self.content, *(embed.get("description", "") for embed in self.embeds)])

    @property
    def words(self):
        """All that can be read in it, on its controls and in its alt text too."""
        return f"{self.text}\n{self.embeds}\n{self.alt}\n{self.controls}"

    def changed(self, body, files):
        """What a request leaves out stays as it was."""
        alt, picture = self.alt, self.picture
        if "attachments" in body:
            alt = body["attachments"][0].get("description") if files else None
            picture = zlib.crc32(files[0]) if files else None
        content = body.get("content", self.content) or ""
        embeds, rows = body.get("embeds", self.embeds) or (), body.get("components", self.rows) or ()
        return Look(time.monotonic(), content, tuple(embeds), tuple(rows), alt, picture)


@dataclass(eq=False)
class Message:
    id: int
    channel: Channel
    only_for: User | None = None
    pings: tuple[int, ...] = ()
    looks: list[Look] = field(default_factory=list)
    deleted: bool = False
    by_token: bool = False
    """Whether it is an answer to an interaction."""

    @property
    def look(self):
        return self.looks[-1] if self.looks else Look()

    def payload(self):
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": BOT.payload(),
            "type": 0,
            "content": self.look.content,
            "components": self.look.rows,
            "embeds": self.look.embeds,
            "attachments": [self._attachment()] if self.look.picture else [],
            "flags": EPHEMERAL if self.only_for else 0,
        }

    def _attachment(self):
        file = {"filename": "board", "size": 1, "url": "", "proxy_url": ""}
        return {"id": str(self.id), "description": self.look.alt, **file}
