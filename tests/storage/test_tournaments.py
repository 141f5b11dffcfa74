from msgspec.structs import replace

from bot.model.shards import Shards
from bot.tournaments import entries
from bot.tournaments.hosted import Draft, HostedTournament
from tests.storage.samples import place_on
from tests.tournaments.events import finish_all, plan, signed_up, started

HERE = place_on(1)


async def added(store, tournament, place=HERE):
    async def job(session):
        hosted = HostedTournament(await session.tournaments.new_id(place.server_id), place, 2**62, tournament)
        await session.tournaments.save(None, hosted)
        return hosted

    return await store.write(job)


async def test_a_tournament_reads_back_with_its_members_and_trophies(store):
    hosted, queries = await added(store, finish_all(started(4, "round_robin"))), store.tournaments
    assert await queries.load(1) == hosted and await queries.naming(2**62) == [1]
    assert [await queries.trophies(HERE.server_id, user_id, 9) for user_id in (100, 103)] == [{1: 1}, {}]
    after = replace(hosted, tournament=entries.forget(hosted.tournament, 100, 0))
    await store.write(lambda session: session.tournaments.save(hosted, after))
    assert await queries.naming(100) == [] and await queries.trophies(HERE.server_id, 101, 9) == {1: 2}


async def test_a_servers_tournaments_and_drafts_go_with_it(store):
    await added(store, signed_up(2))
    await store.write(lambda session: session.tournaments.save_draft(HERE.server_id, 100, Draft(plan())))
    assert await store.tournaments.draft(HERE.server_id, 100) == Draft(plan())
    await store.write(lambda session: session.tournaments.forget_server(HERE.server_id))
    assert await store.tournaments.naming(100) == await store.tournaments.drafts_of(100) == []


async def test_each_process_finds_work_only_in_its_own_tournaments(open_store, postgres_url):
    stores = [await open_store(postgres_url, Shards.one(shard, 2)) for shard in (0, 1)]
    for shard in (0, 1):
        await added(stores[0], signed_up(2), place_on(shard))
    assert [await store.tournaments.unsettled() for store in stores] == [
        [(n, 1, 10_000, None)] for n in (1, 2)
    ]
