"""Where a game is played, and what follows from that."""

from typing import Literal, NewType

from msgspec import Struct

from bot.model.shards import shard_of

ServerId = NewType("ServerId", int)
PoolId = NewType("PoolId", int)
"""The people who share ratings and limits: a server that Parlor has joined, or else one chat."""

PlaceKind = Literal["server", "direct", "guest"]
"""`server`: Parlor is a member. `direct`: a direct message with Parlor.
`guest`: any other chat or server, in which Parlor can only answer interactions."""


class Place(Struct, frozen=True, omit_defaults=True):
    channel_id: int
    """A channel, a thread or a chat."""
    server_id: ServerId | None = None
    kind: PlaceKind = "server"
    parent_id: int | None = None
    """The channel that holds the thread."""
    public_thread: bool = False
    """Known to be a thread that everyone who sees its parent may read."""

    @property
    def home_id(self) -> int:
        """The channel itself, or the one that holds the thread."""
        return self.parent_id or self.channel_id

    @property
    def joined_server(self) -> ServerId | None:
        """The server whose settings apply here, and with whose data the games here are deleted."""
        return self.server_id if self.kind == "server" else None

    @property
    def pool(self) -> PoolId:
        return PoolId(self.joined_server or self.channel_id)

    @property
    def can_post(self) -> bool:
        """Whether Parlor can send a message here unasked, which clocks and reminders need."""
        return self.kind != "guest"

    def shard(self, shard_count: int) -> int:
        """The gateway shard on which interactions from here arrive."""
        return shard_of(self.server_id, shard_count)

    def thread(self, thread_id: int) -> "Place":
        """A public thread in this channel."""
        return Place(thread_id, self.server_id, self.kind, self.channel_id, public_thread=True)
