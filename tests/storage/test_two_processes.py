"""Two bots on one PostgreSQL, without Discord. `first` has shard 0, and so the direct messages."""

import asyncio
import itertools

import pytest
from msgspec.structs import replace

from bot.app import App, Environment
from bot.config import Config
from bot.model.place import Place
from bot.model.seat import Seat
from bot.services.actor import Actor
from bot.services.clock import DAY, MINUTE
from bot.services.errors import NoSuchGame, Refusal
from bot.services.games import begin
from bot.services.logins import GAP_SECONDS
from bot.storage.errors import Conflict, Uncertain
from tests.bot.club import QuickThinker
from tests.storage.relay import relayed
from tests.storage.samples import ANN, BOB, place_on, table_at, until

DIRECT, FAR = Place(77, kind="direct"), place_on(1)
_interactions = itertools.count(1)


class Channel:
    """Stands in for Discord, and keeps the log position of each board."""

    def __init__(self):
        self.boards = []

    async def post(self, notice, nonce):
        self.boards.append(notice.game.match.position)
        return len(self.boards)

    async def edit(self, message_id, notice):
        await self.post(notice, "")

    def tidy_up(self, game, old):
        pass


class Fleet:
    def __init__(self, url):
        self.url, self.time, self.channels = url, 1_800_000_000.0, {}

    async def start(self, shards, count=2, elapsed=None):
        config = Config(database=self.url, shard_count=count, shards=shards, live_board_seconds=0)
        environment = Environment(lambda: self.time, elapsed or (lambda: self.time), thinker=QuickThinker())
        app = await App.open(config, channel := Channel(), environment)
        self.channels[app] = channel
        await app.resume()
        for shard in config.own_shards.ids:
            app.shard_connected(shard, count or 1)
        await self.wait(0)
        return app

    async def stop(self, *apps):
        for app in apps:
            del self.channels[app]
            await app.close()

    async def wait(self, seconds):
        """Let time pass, and each process hear from the others."""
        self.time += seconds
        for app in [*self.channels] * 2:
            await app.clock.save()

    async def shown(self, app, position):
        await until(lambda: position in self.channels[app].boards and not len(app.delivery.senders))

    async def game(self, app, place=FAR, opponent=Seat(BOB)):  # noqa: B008
        table = replace(table_at(place, pace="live"), seats=(Seat(ANN), opponent))
        game = await app.games.create(*begin(table))
        await self.shown(app, 0)
        return game.table.id


@pytest.fixture
async def fleet(postgres_url):
    fleet = Fleet(postgres_url)
    yield fleet
    await fleet.stop(*fleet.channels)


@pytest.fixture
async def pair(fleet):
    first, second = await fleet.start("0"), await fleet.start("1")
    await fleet.game(second)
    return first, second


def move(app, person, place, text):
    return app.turns.typed(Actor(person, place, next(_interactions)), 1, text)


async def seconds_left(app, seat=0):
    return (await app.games.load(1)).table.seats[seat].clock.deadline - app.clock.now()


async def test_a_move_from_a_direct_message_is_posted_by_the_game_s_own_process(fleet, pair):
    first, second = pair
    await move(first, ANN, DIRECT, "d3-d5")
    await move(second, BOB, FAR, "b6-c5")
    last = await move(first, ANN, DIRECT, "b3-a4")
    await fleet.shown(second, last.game.match.position)
    assert fleet.channels[first].boards == []
    assert (await first.games.load(1)).delivery == (await second.games.load(1)).delivery


async def test_the_game_s_own_process_answers_for_the_computer(fleet):
    first, second = await fleet.start("0"), await fleet.start("1")
    await fleet.game(second, opponent=Seat(computer="easy"))
    played = await move(first, ANN, DIRECT, "d3-d5")
    await fleet.shown(second, played.game.match.position + 1)
    assert (bool(first._thinker.asked), bool(second._thinker.asked)) == (False, True)


async def test_of_two_moves_at_once_one_counts(pair):
    first, second = pair
    both = move(first, ANN, DIRECT, "d3-d5"), move(second, ANN, FAR, "b3-a4")
    results = await asyncio.gather(*both, return_exceptions=True)
    (played,) = [each for each in results if not isinstance(each, Conflict | Refusal)]
    for app in pair:
        assert (await app.games.load(1)).match.state == played.game.match.state


async def test_another_process_s_servers_are_not_taken_for_left(fleet, pair):
    first, second = pair
    await first.privacy.note_servers([])
    await fleet.wait(31 * DAY)
    for app in pair:
        await app.privacy.forget_servers_left()
    assert (await first.games.load(1)).started
    await second.privacy.note_servers([])
    await fleet.wait(31 * DAY)
    await second.privacy.forget_servers_left()
    with pytest.raises(NoSuchGame):
        await first.games.load(1)


async def test_a_deleted_person_is_gone_from_every_process(pair):
    first, second = pair
    await first.privacy.forget_person(BOB.id)
    assert (await second.games.load(1)).table.people == [ANN]
    await move(second, ANN, FAR, "d3-d5")
    assert await second.privacy.count_games(BOB.id) == 0


async def test_a_clock_runs_only_while_the_game_s_own_process_does(fleet, pair):
    first, second = pair
    await fleet.wait(MINUTE)
    assert await seconds_left(first) == await seconds_left(second) == 4 * MINUTE
    await fleet.stop(second)
    await fleet.wait(DAY)
    assert await seconds_left(first) == 4 * MINUTE
    second = await fleet.start("1")
    await fleet.wait(MINUTE)
    assert await seconds_left(first) == await seconds_left(second) == 3 * MINUTE


async def test_another_process_s_downtime_gives_no_time_back(fleet, pair):
    first, second = pair
    await fleet.stop(first)
    await fleet.wait(MINUTE)
    await fleet.start("0")
    assert await seconds_left(second) == 4 * MINUTE


async def test_a_process_that_was_frozen_catches_up_and_charges_nobody(fleet):
    first, frozen = await fleet.start("0"), await fleet.start("1", elapsed=lambda: 0)
    await fleet.game(frozen)
    await fleet.wait(DAY)
    assert frozen.clock.now() == first.clock.now()
    assert await seconds_left(frozen) == 5 * MINUTE


@pytest.mark.parametrize(("ranges", "count"), [(("0", "1-3"), 4), (("",), 0), (("",), 2)])
async def test_dividing_the_servers_anew_loses_no_move_no_board_and_no_time(fleet, pair, ranges, count):
    first, second = pair
    await fleet.stop(second)
    played = await move(first, ANN, DIRECT, "d3-d5")
    await fleet.wait(MINUTE)
    await fleet.stop(first)
    for shards in ranges:
        await fleet.wait(MINUTE)
        owner = await fleet.start(shards, count)
    await fleet.shown(owner, played.game.match.position)
    await fleet.wait(MINUTE)
    assert await seconds_left(owner, seat=1) == 4 * MINUTE


async def test_health_follows_the_database(fleet):
    async with relayed(fleet.url) as relay:
        fleet.url = relay.url
        app = await fleet.start("1")
        for down in (False, True, False):
            relay.down = down
            relay.cut()
            async with asyncio.timeout(60):
                while await app.status.database_works() == down:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
        await fleet.stop(app)


async def test_processes_take_turns_to_log_in(pair):
    assert [await app.logins.reserve_turn() for app in pair * 2] == [n * GAP_SECONDS for n in range(4)]


async def test_an_uncertain_move_is_posted_once_the_database_is_back_and_no_clock_has_run(fleet, monkeypatch):
    monkeypatch.setattr("bot.storage.postgres.backend.INQUIRY_SECONDS", 0.1)
    async with relayed(fleet.url) as relay:
        fleet.url = relay.url
        app = await fleet.start("", count=0)
        await fleet.game(app)
        relay.at_commit, relay.stays_down = "lose answer", True
        with pytest.raises(Uncertain):
            await move(app, ANN, FAR, "d3-d5")
        fleet.time += DAY
        relay.down = False
        await fleet.shown(app, 1)
        assert await seconds_left(app, seat=1) == 5 * MINUTE
        await fleet.stop(app)
