"""The same queries give the same answers on SQLite and on PostgreSQL."""

import asyncio
import dataclasses

import pytest
from msgspec.structs import replace

from bot.model.game import DeliveryState, Draft
from bot.model.place import Place
from bot.model.results import Rating, Result, Standing, Tally
from bot.model.settings import ServerSettings, UserSettings
from bot.storage import schema
from bot.storage.errors import Conflict, DatabaseError, Repeated, StorageError
from bot.storage.store import Store
from tests.storage.samples import ANN, BOB, add_game, count_up, place_on

HERE = place_on(1)


async def test_a_game_reads_back_as_it_was_saved(store):
    game = await add_game(store, HERE)
    loaded = await store.games.load(game.table.id)
    assert (loaded.table, loaded.match.state) == (game.table, game.match.state)
    assert [entry.position for entry in loaded.match.log] == list(await store.games.kept_turns(1)) == [0]
    assert await store.games.resigned_by(1, 5) == frozenset()
    assert await store.games.load(2**63 - 1) is None


async def test_games_are_found_by_64_bit_ids(store):
    await add_game(store, HERE, due_at=1_800_000_000.125)
    await add_game(store, place_on(0))
    find, direct = store.find, Place(2**62, kind="direct")
    assert await find.seated(ANN.id, HERE) == await find.in_channel(HERE.channel_id) == [1]
    assert await find.in_server(HERE.server_id, open=True) == await find.owed_in(HERE.channel_id) == [1]
    assert await find.seated(ANN.id, direct) == [2, 1]
    assert await find.naming(BOB.id) == await find.awaiting(ANN.id, direct) == [1, 2]
    assert await find.awaiting(BOB.id, direct) == await find.due(1_800_000_000, 9) == []
    assert (await find.next_due(0), await find.due(1_800_000_001, 9)) == (1_800_000_000.125, [1])
    assert await find.counts() == (2, 2, 0)


async def test_a_delivery_settles_what_was_owed(store):
    game, state = await add_game(store, HERE), DeliveryState(HERE.channel_id, 2**62, 1, 1)
    assert await store.games.is_current(game)
    await store.write(lambda session: session.games.save_delivery(1, state))
    assert not await store.games.is_current(game)
    assert ((await store.games.load(1)).delivery, await store.find.owed()) == (state, [])


async def test_a_change_to_an_older_revision_is_refused(store):
    game = await add_game(store, HERE)
    newer = dataclasses.replace(game, table=replace(game.table, revision=2))
    await store.write(lambda session: session.games.save(game, newer, None))
    with pytest.raises(Conflict):
        await store.write(lambda session: session.games.save(game, newer, None))


async def test_deleting_a_game_deletes_its_parts_and_does_not_free_its_number(store):
    await add_game(store, HERE)
    await store.write(lambda session: session.games.save_draft(1, 0, Draft(0, (("d3",),))))
    await store.write(lambda session: session.games.delete(1))
    assert (await store.games.draft(1, 0), await store.games.log_rows(1, 0, 9)) == (None, [])
    assert (await add_game(store, HERE)).table.id == 2


async def test_standings_are_plain_numbers(store):
    game = await add_game(store, HERE)
    ratings = [Rating(1, "b", 25.1, 8.3, 1), Rating(2, "É", 25.1, 8.3, 1), Rating(ANN.id, "C", 25.1, 8.3, 1)]
    results = [Result(ANN.id, "Ann", 1, True, False, 7), Result(BOB.id, "Bob", 2, False, False, None)]
    await store.write(lambda session: session.standings.save_ratings(game.table, ratings))
    await store.write(lambda session: session.standings.save_results(game, results))
    lines, total = await store.archive.standings(HERE.pool, "martian-chess", None, range(2, 3), ANN.id)
    assert (lines, total) == ([Standing(2, 1, 2, "É", 1008, 1), Standing(3, 1, ANN.id, "C", 1008, 1)], 3)
    assert await store.standings.tallies(HERE.pool, ANN.id) == [Tally("martian-chess", 1, 1, 0)]
    (best,) = await store.standings.solo_scores(HERE.pool, "martian-chess", lowest=True)
    assert (best.name, best.score) == ("Ann", 7)
    await store.write(lambda session: session.people.forget(ANN.id))
    assert await store.standings.everything_of(ANN.id) == {"results": [], "ratings": []}


async def test_settings_are_replaced(store):
    for zone, threads in (("Europe/Oslo", True), ("Asia/Tokyo", False)):
        own, server = UserSettings(zone=zone), ServerSettings(threads=threads)
        await store.write(lambda session, own=own: session.people.save_settings(ANN.id, own))
        await store.write(lambda session, server=server: session.servers.save_settings(2**62, server))
    assert await store.people.settings([ANN.id, 5]) == {ANN.id: own, 5: UserSettings()}
    assert await store.servers.settings(2**62) == server


async def test_any_text_can_be_stored(store):
    await add_game(store, HERE)
    await store.write(lambda session: session.games.set_aside(1, "'?1' $1 \0 %s"))
    ((reason,),) = await store.backend.reader.run("SELECT set_aside FROM tables WHERE '?2' != ?1", "")
    assert reason.startswith("'?1' $1 ") and reason.endswith(" %s")


async def test_one_failing_job_does_not_undo_its_batch(store):
    async def handle(session):
        await count_up(session)
        await session.games.note_handled(2**62, 1.0)

    done = await asyncio.gather(*map(store.write, (handle, handle, count_up)), return_exceptions=True)
    assert (done[0], type(done[1]), done[2]) == (None, Repeated, 2)


async def test_the_reader_cannot_write(store):
    with pytest.raises(StorageError):
        await store.facts.save("count", 1)
    assert await store.facts.get("count", int) is None


async def test_a_second_process_is_refused(store, location):
    with pytest.raises(DatabaseError, match="Another Parlor is already running"):
        await Store.open(location)
    assert await store.write(count_up) == 1


async def test_a_migration_is_all_or_nothing_and_a_newer_database_is_refused(location, monkeypatch):
    scripts, store = schema.migrations(), await Store.open(location)
    await store.write(count_up)
    await store.close()

    async def count_after(*more):
        monkeypatch.setattr(schema, "migrations", lambda: [*scripts, *more])
        store = await Store.open(location)
        count = await store.facts.get("count", int)
        await store.close()
        return count

    with pytest.raises(DatabaseError, match="nowhere"):
        await count_after("DELETE FROM meta; DELETE FROM nowhere;")
    assert await count_after() == 1
    assert await count_after("DELETE FROM meta; -- It's gone.") is None
    with pytest.raises(DatabaseError, match="newer Parlor"):
        await count_after()


def test_every_table_has_a_key_to_be_copied_by():
    assert [table.name for table in schema.tables() if not table.key] == []
