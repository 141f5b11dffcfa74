import os

import pytest

from tests.postgres import SKIPPED, WANTED, Postgres

pytest.register_assert_rewrite("tests.contract", "tests.playout", "tests.table")


@pytest.fixture(autouse=True)
def nothing_is_drawn_off_the_canvas(monkeypatch):
    monkeypatch.setattr("render.kit.canvas.STRICT", True)


@pytest.fixture(scope="session")
def postgres():
    if not WANTED:
        pytest.skip(SKIPPED)
    with Postgres() as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    """Of a new, empty database."""
    return postgres.new_database()


@pytest.fixture(scope="session")
def new_database(request):
    """Gives the config for a bot's database: none, for its SQLite file, unless PostgreSQL is asked for."""
    if not WANTED:
        return dict
    server = request.getfixturevalue("postgres")
    return lambda: {"database": server.new_database()}


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since the tests of the real process spend much of their time waiting."""
    return (os.cpu_count() or 1) + 1


def pytest_runtest_setup(item):
    if WANTED and item.get_closest_marker("sqlite_only"):
        pytest.skip("it is about the SQLite file")
