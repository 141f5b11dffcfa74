"""The release's commands, settings, metrics, flags and game options. More may come; none may go."""

import json
import re
from pathlib import Path

import pytest
from prometheus_client import generate_latest

import rules
from bot.config import load
from bot.metrics import REGISTRY
from rules import lessons, manual

HERE = Path(__file__).parent
COMMANDS = json.loads((HERE / "commands.json").read_bytes())
GAMES = json.loads((HERE / "games.json").read_bytes())

SETTINGS = {
    "token": "abc.def",
    "log_level": "debug",
    "lobbies_per_person": 4,
    "games_per_person": 5,
    "commands_per_minute": 6,
    "taps_per_minute": 7,
    "thinking_seconds": 0.5,
    "thinking_workers": 8,
    "drawing_threads": 9,
    "cooldown_seconds": 10,
    "live_board_seconds": 11.5,
    "forget_server_after_days": 12,
    "health_host": "localhost",
    "health_port": 13,
}
METRICS = {
    "parlor_interactions_total": "counter",
    "parlor_acknowledgement_seconds": "histogram",
    "parlor_moves_total": "counter",
    "parlor_open_games": "gauge",
    "parlor_owed_boards": "gauge",
    "parlor_set_aside_games": "gauge",
    "parlor_gateway_connected": "gauge",
}
FLAGS = {
    "": ["--version", "--config FILE"],
    "demo": ["--port PORT", "--no-browser", "--seed SEED", "--unless-token"],
    "replay": ["-o", "--output OUT"],
    "doctor": ["--config FILE"],
    "backup": ["--config FILE"],
}


def check_accepts_as_much(now, then, path=""):
    """Each released command or option is still there, and takes every value that it took."""
    by_name = {each["name"]: each for each in now}
    for old in then:
        name = f"{path} {old['name']}"
        assert old["name"] in by_name, f"{name} is gone"
        new = by_name.pop(old["name"])
        assert new["type"] == old["type"], name
        assert old.get("required") or not new.get("required"), name
        assert new.get("autocomplete") or not old.get("autocomplete"), name
        assert new.get("default_member_permissions") == old.get("default_member_permissions"), name
        for key in ("min_value", "min_length"):
            assert key not in new or new[key] <= old[key], name
        for key in ("max_value", "max_length"):
            assert key not in new or new[key] >= old[key], name
        for key in ("choices", "channel_types", "contexts", "integration_types"):
            values = {each["value"] if key == "choices" else each for each in new.get(key) or ()}
            assert not values or values >= set(old.get(key, ())), f"{name}: {key}"
        assert "choices" in old or not new.get("choices"), name
        check_accepts_as_much(new.get("options", ()), old.get("options", ()), name)
    assert not [each for each in by_name.values() if each.get("required")], f"{path} needs a new option"


async def test_the_command_tree(club):
    synced = [each.json for each in club.env.http_requests if each.path.endswith("/commands") and each.json]
    check_accepts_as_much(synced[-1], COMMANDS)


def test_the_config_keys(tmp_path, monkeypatch):
    file = tmp_path / "config.toml"
    given = {**SETTINGS, "database": "games.db"}
    file.write_text("\n".join(f"{key} = {json.dumps(value)}" for key, value in given.items()))
    loaded = load(file)
    assert {key: getattr(loaded, key) for key in SETTINGS} == SETTINGS
    assert loaded.database == str(tmp_path / "games.db")
    monkeypatch.setenv("DISCORD_TOKEN", "from.the.environment")
    assert load(file).token == "from.the.environment"


async def test_the_metrics(club):
    await club.start("martian-chess")
    exposition = generate_latest(REGISTRY).decode()
    assert dict(re.findall(r"# TYPE (\w+) (\w+)", exposition)).items() >= METRICS.items()
    for kind in ("application_command", "component"):
        assert f'parlor_interactions_total{{kind="{kind}"}}' in exposition


@pytest.mark.parametrize("command", FLAGS)
def test_the_flags(parlor, capsys, command):
    with pytest.raises(SystemExit) as stopped:
        parlor(*command.split(), "--help")
    usage = capsys.readouterr().out
    assert stopped.value.code == 0
    assert [flag for flag in FLAGS[command] if not re.search(rf" {flag}[ ,\n]", usage)] == []


@pytest.mark.parametrize("slug", GAMES)
def test_a_games_player_counts_and_option_values(slug):
    info, released = rules.catalog()[slug], GAMES[slug]
    assert set(info.players) >= set(released["players"])
    for key, values in released["options"].items():
        assert info.settle({})[key] == values[0], f"the default of {key}"
        assert [info.settle({key: value})[key] for value in values] == values


@pytest.mark.parametrize("slug", GAMES)
def test_the_headings_and_lesson_numbers_in_a_games_buttons(slug):
    released = GAMES[slug]
    assert [heading for heading in released["topics"] if not manual.topic_named(slug, heading)] == []
    assert [each.name for each in lessons.lessons(slug)][: len(released["lessons"])] == released["lessons"]
