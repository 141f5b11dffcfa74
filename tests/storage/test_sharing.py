"""Several processes on one PostgreSQL database."""

import asyncio

import pytest

from bot.model.shards import ALL_SHARDS, Shards
from bot.storage import schema
from bot.storage.errors import DatabaseError
from tests.storage.samples import add_game, count_up, place_on, until

LOW, HIGH = Shards(0, 1, 4), Shards(2, 3, 4)


@pytest.fixture
async def both(postgres_url, open_store, monkeypatch):
    """They start together, on an empty database."""
    monkeypatch.setattr("bot.storage.postgres.claims.RELEASE_SECONDS", 0)
    return await asyncio.gather(open_store(postgres_url, LOW), open_store(postgres_url, HIGH))


async def test_no_shard_is_claimed_twice(both, postgres_url, open_store):
    for shards, reason in (
        (Shards(1, 2, 4), "with shards 0-1 of 4. Stop it first"),
        (Shards(3, 3, 4), "with shards 2-3 of 4"),
        (ALL_SHARDS, "with shards 0-1 of 4"),
        (Shards(4, 7, 8), "before changing shard_count"),
    ):
        with pytest.raises(DatabaseError, match=reason):
            await open_store(postgres_url, shards)


async def test_nothing_is_migrated_under_a_running_process(postgres_url, open_store, monkeypatch):
    low, scripts = await open_store(postgres_url, LOW), schema.migrations()
    await low.write(count_up)
    monkeypatch.setattr(schema, "migrations", lambda: [*scripts, "DELETE FROM meta;"])
    with pytest.raises(DatabaseError, match="running on an older version"):
        await open_store(postgres_url, HIGH)
    assert await low.write(count_up) == 2


async def test_no_update_is_lost(both):
    async def twenty(store):
        return [await store.write(count_up) for _ in range(20)]

    counts = await asyncio.gather(*map(twenty, both))
    assert sorted(counts[0] + counts[1]) == list(range(1, 41))


async def test_each_finds_only_its_own_work_and_hears_of_changes_to_it(both):
    (low, high), heard = both, []
    low.events.game_changed = lambda table_id: heard.append(("low", table_id))
    high.events.game_changed = lambda table_id: heard.append(("high", table_id))
    for shard in range(4):
        await add_game(low, place_on(shard), due_at=10.0 + shard)
    await low.write(lambda session: session.servers.note_left([place_on(1).server_id], 5.0))
    assert (await low.find.due(99, 9), await high.find.due(99, 9)) == ([1, 2], [3, 4])
    assert (sorted(await high.find.owed()), await high.find.next_due(0)) == ([3, 4], 12)
    assert await high.servers.membership() == {place_on(2).server_id: True, place_on(3).server_id: True}
    assert (len(await low.servers.left_before(9)), await high.servers.left_before(9)) == (1, [])
    await until(lambda: len(heard) == 2)
    assert heard == [("high", 3), ("high", 4)]
