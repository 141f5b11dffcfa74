from contextlib import AsyncExitStack

import pytest

from bot.model.shards import ALL_SHARDS
from bot.storage.store import Store


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return str(tmp_path / "parlor.db")


@pytest.fixture
async def open_store():
    """Whatever it opens is closed after the test."""
    async with AsyncExitStack() as stack:

        async def opened(location, shards=ALL_SHARDS):
            store = await Store.open(location, shards)
            stack.push_async_callback(store.close)
            return store

        yield opened


@pytest.fixture
async def store(open_store, location):
    return await open_store(location)
