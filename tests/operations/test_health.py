import aiohttp
from aiohttp.test_utils import unused_port
from prometheus_client.parser import text_string_to_metric_families

from bot import health
from bot.config import Config
from tests.bot.club import Club


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/{path}") as response:
        return response.status, await response.text()


async def figures(port):
    families = text_string_to_metric_families((await get(port, "metrics"))[1])
    return {" ".join([each.name, *each.labels.values()]): each.value for f in families for each in f.samples}


async def test_the_endpoints_follow_the_gateway_and_the_games(tmp_path):
    port, connected = unused_port(), False
    async with (
        Club(tmp_path).running() as club,
        health.endpoints(Config(health_port=port), club.client.app.status, lambda: connected),
    ):
        assert await get(port, "health") == (503, '{"gateway": false, "database": true}')
        connected = True
        assert (await get(port, "health"))[0] == 200

        await club.start("martian-chess")
        before = await figures(port)
        await club.ann.move("d3-d5")
        await club.ann.move("nonsense")
        after = await figures(port)

    grown = {name: after[name] - before[name] for name in before}
    assert grown["parlor_moves_total"] == 1
    assert grown["parlor_interactions_total application_command"] == 2
    assert grown["parlor_acknowledgement_seconds_count"] == 2
    assert [after[f"parlor_{name}"] for name in ("open_games", "owed_boards", "gateway_connected")] == [
        1,
        0,
        1,
    ]
