"""Whoever asked for a write is told the truth about it, and the connection mends itself."""

import asyncio

import pytest

from bot.storage.errors import StorageError, Uncertain
from tests.postgres import PASSWORD, sql
from tests.storage.relay import relayed
from tests.storage.samples import count_up, until


@pytest.fixture
async def relay(postgres_url, monkeypatch):
    monkeypatch.setattr("bot.storage.postgres.backend.PING_SECONDS", 0.05)
    async with relayed(postgres_url) as relay:
        yield relay


@pytest.fixture
async def store(relay, open_store):
    return await open_store(relay.url)


def heard(store, event):
    calls = []
    setattr(store.events, event, lambda *told: calls.append(told))
    return calls


async def test_a_dropped_connection_goes_unnoticed(store, relay):
    assert await store.facts.get("count", int) is None
    relay.cut()
    assert await store.write(count_up) == await store.facts.get("count", int) == 1


async def test_a_commit_whose_answer_is_lost_is_found_to_have_happened(store, relay):
    relay.at_commit = "lose answer"
    assert await store.write(count_up) == await store.facts.get("count", int) == 1
    assert relay.at_commit is None


@pytest.mark.parametrize("fate", ["lose", "hold"])
async def test_a_commit_that_is_lost_is_found_not_to_have_happened(store, relay, fate):
    relay.at_commit = fate
    with pytest.raises(StorageError) as raised:
        await store.write(count_up)
    assert not isinstance(raised.value, Uncertain)
    assert await store.write(count_up) == 1


@pytest.mark.parametrize(("fate", "count"), [("lose", 1), ("lose answer", 2)])
async def test_a_commit_that_cannot_be_asked_about_is_uncertain(store, relay, monkeypatch, fate, count):
    monkeypatch.setattr("bot.storage.postgres.backend.INQUIRY_SECONDS", 0.1)
    relay.at_commit, relay.stays_down, back = fate, True, heard(store, "reconnected")
    with pytest.raises(Uncertain):
        await store.write(count_up)
    relay.down = False
    await until(lambda: back)
    assert await store.write(count_up) == count


async def test_a_killed_server_is_noticed_and_found_again(store, postgres, caplog):
    await store.write(count_up)
    writable = heard(store, "writable")
    postgres.kill()
    try:
        await until(lambda: writable)
        assert writable[0] == (False,) and "is lost" in await store.backend.problem()
        for failing in (store.write(count_up), store.find.counts()):
            with pytest.raises(StorageError):
                await failing
    finally:
        await asyncio.to_thread(postgres.start)
    await until(lambda: writable[-1] == (True,))
    assert (await store.backend.problem(), await store.write(count_up)) == (None, 2)
    assert "is lost" in caplog.text and PASSWORD not in caplog.text


async def test_a_server_that_falls_silent_is_given_up_and_found_again(store, relay, monkeypatch):
    await store.find.counts()
    writable, relay.silent = heard(store, "writable"), True
    with monkeypatch.context() as hurried:
        hurried.setattr("bot.storage.postgres.connection.CONNECT_SECONDS", 0.1)
        hurried.setattr("bot.storage.postgres.readers.STATEMENT_SECONDS", 0.1)
        store.backend._writer.patience = 0.1
        for failing in (store.write(count_up), store.find.counts()):
            with pytest.raises(StorageError, match="no answer"):
                await failing
    relay.silent = False
    await until(lambda: writable[-1] == (True,))
    assert await store.write(count_up) == await store.facts.get("count", int) == 1


async def test_a_process_whose_shards_were_taken_meanwhile_never_writes_again(
    store, relay, postgres_url, open_store
):
    displaced, relay.down = heard(store, "displaced"), True
    relay.cut()
    await (await open_store(postgres_url)).close()
    relay.down = False
    await until(lambda: displaced)
    with pytest.raises(StorageError):
        await store.write(count_up)
    assert displaced[0][0].exit_status == 75


async def test_a_server_that_has_lost_commits_stops_the_process(store, relay, postgres_url):
    displaced = heard(store, "displaced")
    sql(postgres_url, "UPDATE parlor_claims SET receipt = receipt - 1")
    relay.cut()
    await until(lambda: displaced)
    assert "restored" in await store.backend.problem()
