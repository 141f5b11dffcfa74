"""What earlier versions stored opens whole, and plays on. The fixtures are never written again."""

import itertools
import json
import shutil
from pathlib import Path

import msgspec
import pytest

import render
import rules
from bot.storage import copying
from bot.ui.ids import ACTIONS
from bot.ui.router import HANDLERS
from rules import manual
from tests.bot.club import controls, labels, shown

FIXTURES = Path(__file__).parents[1] / "fixtures"
VERSIONS = sorted(FIXTURES.iterdir())
RECORDS = sorted(FIXTURES.glob("*/*.json"))


def holds(now, then):
    """Whether today's state has all that was stored. It may have gained fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_the_first_version_has_its_25_games():
    assert len(list((FIXTURES / "v1").glob("*.json"))) == 25


@pytest.mark.parametrize("file", RECORDS, ids=lambda file: f"{file.parent.name}-{file.stem}")
def test_a_record_opens_whole_and_plays_on(file):
    saved, match = json.loads(file.read_bytes()), rules.load(file.read_bytes())
    assert len(match.log) == len(saved["log"]) and render.picture(match, None)
    if saved["version"] == match.game.info.version:
        assert holds(json.loads(msgspec.json.encode(match.state)), saved["state"])
    seat = match.to_act[0]
    assert match.play(match.legal(seat)[0], seat).position > match.position


async def check_old_buttons(club, message, table_id, ids):
    """The Rules button opens its topic, and the game goes on by its old buttons alone."""
    match = await club.match(table_id)
    seat, title = match.to_act[0], match.game.info.title
    person = club.people[seat]
    *moves, rules_id = ids
    _, slug, *topic = rules_id.split(":")
    topic = manual.topic_named(slug, topic[0]).title if any(topic) else ""
    heading = (await person.press_old(message, rules_id)).content.partition("\n")[0]
    assert heading == (f"## {title}: {topic}" if topic else f"## {title}")

    if f"panel:{table_id}" in moves:
        panel = await person.press_old(message, moves.pop())
        assert f"**{title}** #{table_id}" in panel.content and panel.attachments
    if moves:
        steps = [tuple(custom_id.split(":")[3].split()) for custom_id in moves]
        assert set(steps) <= set(match.steps(seat))
        await person.press_old(message, moves[0])
        log = (await club.match(table_id)).log
        assert [entry.step for entry in log if entry.position == match.position + 1] == steps[:1]
        return
    for _ in range(20):
        if "Confirm" in labels(panel):
            await person.tap(panel, "Confirm")
        elif options := controls(panel)[0].get("options"):
            await person.choose(panel, options[0]["value"])
        else:
            await person.press(panel, controls(panel)[0]["custom_id"])
        if (await club.match(table_id)).position > match.position:
            return
    pytest.fail(f"The panel of {title} played nothing.")


@pytest.mark.parametrize("folder", VERSIONS, ids=lambda folder: folder.name)
@pytest.mark.parametrize("config", [{"games_per_person": 100}])
@pytest.mark.parametrize("way", ["as it is", "to PostgreSQL", "there and back"])
async def test_a_database_opens_whole_and_its_old_buttons_play_on(club, folder, way, tmp_path, request):
    stops = [str(shutil.copyfile(folder / "parlor.sqlite", tmp_path / "old.db"))]
    if way != "as it is":
        stops.append(request.getfixturevalue("postgres_url"))
    if way == "there and back":
        stops.append(str(tmp_path / "back.db"))
    for source, target in itertools.pairwise(stops):
        await copying.copy(source, target, lambda done, total: None)
    await club.client.close_app()
    await club.env.advance_time(3600)  # Or the simulated interactions would repeat the stored ones' ids.
    club.config = msgspec.structs.replace(club.config, database=stops[-1])
    await club.restart()
    await club.ann.slash("play", game="ice-dice", computer="easy")
    message, games = club.board(), json.loads((folder / "buttons.txt").read_text(encoding="utf-8"))
    for slug, game in games.items():
        match = await club.match(game["table"])
        assert match.state == rules.load((folder / f"{slug}.json").read_bytes()).state
        await check_old_buttons(club, message, game["table"], game["ids"])
    first = club.people[-2]
    assert "1 won of 1, rating 1138" in await first.says("stats")
    assert "22:00 to 8:00" in await first.says("settings")
    assert "d3 → d5" in (await first.press_old(message, f"panel:{len(games) + 2}")).content
    assert "in its lobby" in await first.says("games")
    if folder.name != "v1":
        assert "Martian Chess Swiss" in shown(await first.slash("tournament"))
        assert "Volcano" in shown(await first.slash("games", find=True))
        export = await club.client.app.privacy.export(club.people[-3].id)
        assert all(json.loads(export)[key] for key in ("study_boards", "puzzles"))


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("*/actions.txt")), ids=lambda file: file.parent.name)
def test_every_kind_of_button_keeps_its_parts_and_gains_only_optional_ones(file):
    for name, *parts in map(str.split, file.read_text(encoding="utf-8").splitlines()):
        fields = msgspec.structs.fields(ACTIONS[name])
        assert [field.name for field in fields[: len(parts)]] == parts and ACTIONS[name] in HANDLERS
        assert not any(field.required for field in fields[len(parts) :])
