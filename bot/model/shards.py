"""Which of Discord's gateway shards a process serves."""

from msgspec import Struct

SERVER_ID_SHIFT = 22


def shard_of(server_id: int | None, count: int) -> int:
    """Whatever happens outside a server arrives on shard 0."""
    return ((server_id or 0) >> SERVER_ID_SHIFT) % count


class Shards(Struct, frozen=True, array_like=True):
    """The shards from `first` to `last`, of `count` in all."""

    first: int
    last: int
    count: int

    @classmethod
    def one(cls, shard_id: int, count: int) -> "Shards":
        return cls(shard_id, shard_id, count)

    @property
    def ids(self) -> range:
        return range(self.first, self.last + 1)

    @property
    def whole(self) -> bool:
        """True if no shard is left for another process."""
        return len(self.ids) == self.count

    def serves(self, server_id: int | None) -> bool:
        return shard_of(server_id, self.count) in self.ids

    def overlaps(self, other: "Shards") -> bool:
        """Different counts divide the servers differently, so they always overlap."""
        return self.count != other.count or (self.first <= other.last and other.first <= self.last)

    def share_of(self, total: int) -> int:
        """These shards' part of a limit that applies to the whole bot; at least 1."""
        return max(1, total * len(self.ids) // self.count)

    def __str__(self) -> str:
        if self.whole:
            return "all shards"
        if self.first == self.last:
            return f"shard {self.first} of {self.count}"
        return f"shards {self.first}-{self.last} of {self.count}"


ALL_SHARDS = Shards(0, 0, 1)
