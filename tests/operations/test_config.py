import re
import tomllib
from pathlib import Path

import msgspec
import pytest

from bot import config

EXAMPLE = (Path(__file__).parents[2] / "config.example.toml").read_text(encoding="utf-8")
TEXT = '# Zoë’s bot\ntoken = "stand-in"\ngames_per_person = 7\n'


def loaded(tmp_path, raw):
    (tmp_path / "config.toml").write_bytes(raw if isinstance(raw, bytes) else raw.encode())
    return config.load(tmp_path / "config.toml")


def test_the_example_explains_every_key_and_shows_its_default():
    assert tomllib.loads(EXAMPLE) == msgspec.structs.asdict(config.Config())
    assert re.findall(r"^# .*\n(\w+) =", EXAMPLE, re.MULTILINE) == list(config.Config.__struct_fields__)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_it_loads_however_an_editor_saved_it(tmp_path, encoding, ending):
    settings = loaded(tmp_path, TEXT.replace("\n", ending).encode(encoding))
    assert (settings.token, settings.games_per_person) == ("stand-in", 7)


def test_the_environment_comes_first_and_a_pasted_token_is_tidied(tmp_path, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", ' "Bot from-outside"\r\n')
    assert loaded(tmp_path, TEXT).token == "from-outside"


def test_the_database_is_beside_the_config(tmp_path):
    assert loaded(tmp_path, "Database = 'data/games.db'").database == str(tmp_path / "data" / "games.db")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('tokn = "hush-hush"', "Did you mean 'token'?"),
        ("thinking_secs = 3", "Did you mean 'thinking_seconds'?"),
        ("token = hush-hush", "line 1"),
        ("token = “hush-hush”", "straight quotes"),
        ('token = "hush-hush now"', "a space"),
        ('[discord]\ntoken = "hush-hush"', "Remove the line [discord]"),
        ('games_per_person = "hush-hush"', "games_per_person is wrong. Expected a whole number"),
        ("health_port = 70000", "health_port is wrong"),
        ("thinking_seconds = nan", "thinking_seconds is wrong"),
        ('log_level = "hush-hush"', "debug, info, warning or error"),
        ('database = "D:\\new\\table.db"', "'single' quotes"),
        ('database = "games\xa0.db"', "an invisible character"),
        ('token =\xa0"hush-hush"', "plain spaces"),
        ('token = "a"\nTOKEN = "hush-hush"', "twice"),
        pytest.param("#" * 100_001, "over 100,000 bytes", id="huge"),
    ],
)
def test_a_fault_gets_one_line_that_never_quotes_a_value(refusal, tmp_path, text, cause):
    (tmp_path / "config.toml").write_text(text, encoding="utf-8")
    line = refusal()
    assert cause in line and "hush-hush" not in line


@pytest.mark.parametrize(
    "arguments", [["--config", "gone.toml", "backup", "b"], ["backup", "b", "--config", "gone.toml"]]
)
def test_a_named_config_must_exist(refusal, arguments):
    assert "gone.toml cannot be read" in refusal(*arguments)
