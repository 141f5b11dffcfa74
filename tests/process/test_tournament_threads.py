import pytest

from benchmarks.season.event import Event
from benchmarks.season.people import People
from tests.standin import limits
from tests.standin.server import until
from tests.standin.visitor import is_board

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_slow_tournaments_games_wait_for_threads_and_each_has_one_heading(club, ann, monkeypatch):
    monkeypatch.setitem(limits._BUCKETS, "thread", limits.Bucket("threads", 1, 0.5))
    monkeypatch.setitem(limits._BUCKETS, "post", limits.Bucket("messages", 99, 1))
    monkeypatch.setitem(limits._BUCKETS, "edit", limits.Bucket("messages", 99, 1))
    people = People(club, 4)
    event = Event(people, ann.channel)
    await event.create("hijinks", ["pace=daily"], [])
    for name in people.names:
        await event.enter(name)
    await event.organise("Start now")
    boards = await until(lambda: len(found := [m for m in event.public if is_board(m.look)]) == 2 and found)
    assert [board.channel.parent for board in boards] == [ann.channel, ann.channel]
    assert sum("A tournament game" in each.look.content for each in event.public) == 2
