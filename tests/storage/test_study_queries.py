"""Study boards and puzzles, on SQLite and on PostgreSQL."""

from bot.model.study import Attempt, Origin, Solver
from rules.review import Review
from tests.storage.samples import ANN, add_game, place_on

HERE = place_on(1)


async def test_a_study_changes_once_a_revision_and_goes_with_its_game(store):
    table_id = (await add_game(store, HERE)).table.id

    async def fill(session):
        number = await session.studies.create(ANN.id, Origin(table_id), b"a", 1.0)
        await session.studies.create(ANN.id, Origin(), b"other", 1.0)
        await session.studies.save_review(table_id, Review(()))
        await session.studies.save_upload(ANN.id, 2**62, b"pages", 1.0)
        return number, [await session.studies.update(number, 0, record, 2.0) for record in (b"b", b"c")]

    number, updated = await store.write(fill)
    assert updated == [True, False] and (await store.studies.ids_of(ANN.id))[0] == number
    assert await store.studies.load(ANN.id, number) == (number, 1, Origin(table_id), b"b")
    assert await store.studies.upload(ANN.id) == (2**62, b"pages")
    assert await store.studies.review(table_id) == Review(())
    await store.write(lambda session: session.games.delete(table_id))
    await store.write(lambda session: session.studies.forget_untouched(1.5))
    assert await store.studies.ids_of(ANN.id) == [] and await store.studies.review(table_id) is None


async def test_a_servers_puzzles_go_with_it_and_leave_a_streak(store):
    table_id, puzzles = (await add_game(store, HERE)).table.id, store.puzzles

    async def fill(session):
        await session.puzzles.save_attempt(ANN, HERE.pool, "p", 7, Attempt("solved", misses=2), 1.0)
        await session.puzzles.note_solved(ANN.id, HERE.pool, "p", 7, 7)
        await session.puzzles.post_in(HERE.server_id, HERE.channel_id)
        await session.puzzles.note_posted(HERE, 6)
        return [await session.puzzles.save_deal(ANN.id, 7, table_id) for _ in range(2)]

    assert await store.write(fill) == [True, False]
    assert await puzzles.solvers(HERE.pool, 7) == [Solver(ANN.name, 2)]
    assert (await puzzles.deal_of(ANN.id, 7), await puzzles.deal_scores(HERE.pool, 7)) == (table_id, [])
    assert [await puzzles.servers_due(day) for day in (6, 7)] == [[], [HERE.server_id]]
    assert await puzzles.place_due(HERE.server_id, 7) == HERE
    await store.write(lambda session: session.puzzles.forget_server(HERE.server_id))
    assert await puzzles.solvers(HERE.pool, 7) == await puzzles.servers_due(7) == []
    assert (await puzzles.days_solved(ANN.id), await puzzles.seen(ANN.id)) == ([7], [("p", 7)])
