"""One person, within the limits, cannot slow another. Slow work is held here, so nothing is timed."""

import asyncio
import itertools
import threading
from contextlib import ExitStack
from functools import partial
from unittest import mock

import aiosqlite
import pytest

import rules
from benchmarks import stock
from bot.app import App, Environment
from bot.config import Config
from bot.model.place import Place
from bot.model.seat import Person
from bot.services import privacy
from bot.services.actor import Actor
from bot.services.clock import HOUR
from bot.services.errors import Refusal
from bot.services.fair_queue import Busy
from bot.ui import admission
from bot.ui.renderer import Renderer
from rules.registry import find
from tests.standin.server import until

GUS, ANN, BOB = (Person(number, name, name) for number, name in enumerate(("gus", "ann", "bob"), 1))
CHESS, PLACE = rules.new("martian-chess"), Place(1, 1)
INTERACTIONS = itertools.count(1)


def actor(person):
    return Actor(person, PLACE, next(INTERACTIONS))


class Held:
    """A thinker whose hard thinking never ends, and a Discord that takes no post until it is let go."""

    def __init__(self):
        self.levels, self.posted, self.go = [], [], asyncio.Event()

    async def think(self, slug, view, seat, level, seconds):
        self.levels.append(level)
        if level == "hard":
            await asyncio.Event().wait()
        return [next(iter(find(slug).steps(view, seat)))]

    async def post(self, notice, nonce):
        self.posted.append(notice.game.table.id)
        await self.go.wait()
        return 1

    async def edit(self, message_id, notice):
        pass

    def tidy_up(self, game, old):
        pass

    def close(self):
        pass


@pytest.fixture
def held():
    return Held()


@pytest.fixture
async def app(tmp_path, held):
    config = Config(database=str(tmp_path / "parlor.db"))
    app = await App.open(config, held, Environment(thinker=held))
    yield app
    await app.close()


async def stored(app, *players, pace="none"):
    with mock.patch.object(app.games, "listeners", []):
        return (await stock.store(app, CHESS, PLACE, players, pace)).table.id


async def an_easy_computer_answers(app, held):
    table_id = await stored(app, ANN, "easy")
    await app.turns.typed(actor(ANN), table_id, "d3-d4")
    await until(lambda: held.posted.count(table_id))
    return (await app.games.load(table_id)).match.turn == 3


def refusals(tasks):
    return [task.exception() for task in tasks if task.done()]


@pytest.mark.parametrize(("asked", "games", "refused"), [(28, 14, 24), (140, 1, 0)], ids=["commands", "taps"])
async def test_hints_take_one_thinker_and_are_merged_or_refused(app, held, asked, games, refused):
    ids = [await stored(app, GUS, "hard") for _ in range(games)]
    hints = [asyncio.create_task(app.thinking.hint(actor(GUS), ids[n % games])) for n in range(asked)]
    assert await an_easy_computer_answers(app, held)
    assert held.levels == ["hard", "easy"]
    assert [type(error) for error in refusals(hints)] == [Busy] * refused
    for hint in hints:
        hint.cancel()


async def test_25_games_against_hard_computers_take_one_thinker(app, held):
    for _ in range(25):
        await app.turns.typed(actor(GUS), await stored(app, GUS, "hard"), "d3-d4")
    assert await an_easy_computer_answers(app, held)
    assert held.levels == ["hard", "easy"]


async def test_three_exports_are_one_and_leave_the_event_loop_free(app, held, monkeypatch):
    go, exported, real = threading.Event(), [], privacy._exported

    def slow(table, *more):
        exported.append(table.id)
        assert go.wait(30)
        return real(table, *more)

    monkeypatch.setattr(privacy, "_exported", slow)
    ids = [await stored(app, GUS, BOB) for _ in range(3)]
    exports = asyncio.gather(*(app.privacy.export(GUS.id) for _ in range(3)))
    await until(lambda: exported)
    assert await an_easy_computer_answers(app, held) and not exports.done()
    go.set()
    assert len(set(await exports)) == 1 and exported == ids


async def test_100_replay_taps_load_one_game_and_the_next_replay_is_another_persons():
    replays, made, go = Renderer(1).replays, [], asyncio.Event()

    async def make(who):
        made.append(who)
        await go.wait()

    taps = [asyncio.create_task(replays.request(GUS.id, n % 10, partial(make, "gus"))) for n in range(100)]
    other = asyncio.create_task(replays.request(ANN.id, 1, partial(make, "ann")))
    await until(lambda: made)
    assert [type(error) for error in refusals(taps)] == [Busy] * 90
    go.set()
    await other
    assert made == ["gus", "ann"]


async def test_a_moves_board_does_not_wait_behind_reminders(app, held, monkeypatch):
    for _ in range(50):
        await stored(app, GUS, BOB, pace="daily")
    live, now = await stored(app, ANN, BOB), app.clock.now
    app.clock.shard_connected(0, 1)
    monkeypatch.setattr(app.clock, "now", lambda: now() + 21 * HOUR)
    app.timers.ring()
    await until(lambda: len(app.delivery.senders) == 50)
    await app.turns.typed(actor(ANN), live, "d3-d4")
    await until(lambda: live in held.posted)
    assert len(held.posted) <= 5


def test_a_persons_eleventh_open_interaction_is_refused_and_anothers_is_not():
    door = admission.Admission(Config(), 0, lambda: 0)
    with ExitStack() as open_ones:
        for _ in range(10):
            open_ones.enter_context(door.handling(GUS.id))
        with pytest.raises(Refusal, match="still working"):
            open_ones.enter_context(door.handling(GUS.id))
        open_ones.enter_context(door.handling(ANN.id))


async def test_a_bot_that_is_too_busy_says_so_in_one_request_and_plays_nothing(club, monkeypatch):
    await club.start("martian-chess")
    monkeypatch.setattr(admission, "MOST_PEOPLE", 1)
    with club.client.admission.handling(club.bob.id):
        before = len(club.env.http_requests)
        assert "too busy" in (await club.ann.move("d3-d4")).content
        assert len(club.env.http_requests) == before + 1 and (await club.match()).turn == 1
    assert "Played." in (await club.ann.move("d3-d4")).content


async def test_past_the_bound_on_unanswered_interactions_one_is_dropped(club):
    await club.start("martian-chess")
    assert club.client.admission.unanswered == 0
    club.client.admission.unanswered = admission.MOST_UNANSWERED
    assert not (await club.ann.actor.slash(club.channel, "move", move="d3-d4")).acknowledged
    assert (await club.match()).turn == 1


async def test_a_batch_of_moves_needs_few_trips_to_the_databases_thread(app):
    """Each trip takes a round of the event loop, and under load those are long."""
    ids = [await stored(app, ANN, BOB) for _ in range(20)]
    app.games.listeners.clear()
    real = aiosqlite.Connection.execute_fetchall
    with mock.patch.object(aiosqlite.Connection, "execute_fetchall", autospec=True, side_effect=real) as trip:
        await asyncio.gather(*(app.turns.typed(actor(ANN), each, "d3-d4") for each in ids))
    assert {call.args[1].split()[0] for call in trip.call_args_list} - {"SELECT"} == {"BEGIN", "COMMIT"}
