"""PostgreSQL and shards as an operator meets them: the config, the doctor, the copy and the log."""

import logging
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from bot import config, logs
from bot.model.shards import Shards
from tests.postgres import PASSWORD, programs, sql

ROOT = Path(__file__).parents[2]
NOWHERE = f"postgresql://parlor:{PASSWORD}@127.0.0.1:9/parlor"


@pytest.fixture
def configure(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(database, more=""):
        Path("config.toml").write_text(f"token = 'stand.in.token'\ndatabase = '{database}'\n{more}", "utf-8")

    return write


@pytest.fixture
def released(tmp_path):
    return shutil.copyfile(ROOT / "tests" / "fixtures" / "v1" / "parlor.sqlite", tmp_path / "old.db")


@pytest.mark.parametrize("typed", [NOWHERE, f' "{NOWHERE}" ', NOWHERE.replace("postgresql", "Postgres")])
def test_a_url_is_read_as_it_is_pasted_and_never_shown(configure, typed):
    configure(typed)
    assert config.load().database == NOWHERE
    assert "parlor:***@127.0.0.1:9/parlor" in repr(config.load())


@pytest.mark.parametrize(
    ("typed", "first", "last"), [("'2-3'", 2, 3), ("' 2 – 3 '", 2, 3), ("0", 0, 0), ("''", 0, 3)]
)
def test_shards_are_a_range_or_one_number(configure, typed, first, last):
    configure(NOWHERE, f"shard_count = 4\nshards = {typed}")
    assert config.load().own_shards == Shards(first, last, 4)


def test_the_environment_can_set_what_differs_between_machines(configure, monkeypatch):
    configure("parlor.db")
    for name, value in {"DATABASE": NOWHERE, "SHARD_COUNT": "4", "SHARDS": "2-3"}.items():
        monkeypatch.setenv(f"PARLOR_{name}", value)
    assert (config.load().database, config.load().own_shards) == (NOWHERE, Shards(2, 3, 4))


@pytest.mark.parametrize(
    ("database", "more", "said"),
    [
        (NOWHERE, "shards = '0-1'", "needs shard_count"),
        (NOWHERE, "shard_count = 4\nshards = '2-4'", "within 0-3"),
        (NOWHERE, "shard_count = 4\nshards = '3-2'", "upwards"),
        (NOWHERE, "shard_count = 4\nshards = '0,2'", "a range such as"),
        (NOWHERE, "shard_count = 4\nshards = [0, 1]", "shards is wrong"),
        ("parlor.db", "shard_count = 4\nshards = '0-1'", "needs a postgresql:// database"),
        (NOWHERE.replace("postgresql", "mysql"), "", "a URL of the form"),
        (NOWHERE.replace("://", ":/"), "", "a URL of the form"),
        (f"host=127.0.0.1 password={PASSWORD}", "", "a URL of the form"),
        *((NOWHERE.replace("-se", f"{odd}se"), "", "write @ as %40") for odd in "@/#? "),
    ],
)
def test_a_wrong_setting_is_named_without_the_password(configure, refusal, database, more, said):
    configure(database, more)
    assert said in (line := refusal()) and "sesame" not in line


def test_the_processes_shares_stay_within_the_request_limit():
    assert [Shards(*each, 8).share_of(45) for each in ((0, 0), (1, 3), (4, 7))] == [5, 16, 22]


def test_a_missing_driver_is_named(configure, refusal, monkeypatch):
    configure(NOWHERE)
    monkeypatch.setattr("bot.storage.locations.find_spec", lambda name: None)
    assert "'.[postgres]'" in refusal()


@pytest.mark.parametrize("url", [NOWHERE, f"postgresql://parlor@127.0.0.1:9/parlor?password={PASSWORD}"])
def test_no_command_shows_the_password_of_a_server_that_is_down(configure, parlor, released, capsys, url):
    configure(url)
    commands = [(), ("doctor",), ("copy", released, url), ("copy", url, "new.db"), ("backup", "b.db")]
    results = [parlor(*each) for each in commands]
    assert [status for status, *_ in results] == [75, 1, 75, 75, 1]
    assert "cannot be reached: the connection was refused" in results[0][2] and "pg_dump" in results[4][2]
    with pytest.raises(SystemExit):
        parlor("doctor", url)
    assert PASSWORD not in f"{results} {capsys.readouterr()}"


def test_the_log_hides_the_password_however_it_is_quoted():
    url = "postgresql://parlor:open%2Fsesame@127.0.0.1/parlor"
    record = logging.makeLogRecord({"msg": f"{url} failed with open/sesame"})
    assert logs.Redacting("", url).format(record).endswith("parlor:***@127.0.0.1/parlor failed with ***")


def test_a_wrong_password_needs_mending(configure, parlor, postgres_url):
    configure(postgres_url.replace(PASSWORD, "open-barley"))
    status, _, errors = parlor()
    assert status == 1 and "password authentication failed" in errors and "barley" not in errors


def test_another_program_s_database_is_refused_untouched(configure, refusal, released, postgres_url):
    sql(postgres_url, "CREATE TABLE recipes (name text)")
    configure(postgres_url)
    assert "other program" in refusal() and "other program" in refusal("copy", released, postgres_url)
    assert sql(postgres_url, "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()") == [
        "recipes"
    ]


def test_the_doctor_follows_a_copy(configure, parlor, released, postgres_url):
    configure(postgres_url)
    assert "gets its tables at the first start" in parlor("doctor")[1]
    assert "Copied 28 games to postgresql://parlor:***@" in parlor("copy", released, postgres_url)[1]
    sql(postgres_url, "UPDATE tables SET set_aside = 'KeyError: ring' WHERE id = 7")
    status, report, _ = parlor("doctor")
    assert status == 0 and "#7 (KeyError: ring)" in report and "no process is running" in report
    configure(f"{postgres_url}&default_transaction_read_only=on")
    assert "mend  Writing: the server is read-only" in parlor("doctor")[1]


def test_the_documented_backup_can_be_restored(parlor, released, postgres, tmp_path):
    old, new = (f"{postgres.url}_{name}" for name in ("old", "new"))
    for name in ("old", "new"):
        sql(postgres.url, f"CREATE DATABASE postgres_{name}")
    assert parlor("copy", released, old)[0] == 0
    guide = (ROOT / "docs" / "postgresql.md").read_text(encoding="utf-8")
    script = re.search(r"## Backing up.*?```sh\n(.*?)```", guide, re.DOTALL)[1]
    variables = {"PARLOR_DATABASE": old, "NEW_DATABASE": new, "PATH": str(programs())}
    subprocess.run(["/bin/sh", "-ec", script], env=variables, check=True)
    assert "Copied 28 games" in parlor("copy", new, tmp_path / "back.db")[1]
