"""Adds a folder to tests/fixtures/ for a new storage version: `python -m tools.fixtures NAME`.

It holds a database with every game in mid-play, a record of each, the buttons on each last board,
and the parts of every kind of button.
"""

import argparse
import asyncio
import json
import tempfile
from pathlib import Path

from bot.storage.sqlite import file
from bot.ui.ids import ACTIONS
from rules.registry import slugs
from tests.bot.club import Club, controls
from tests.bot.organiser import Event
from tests.bot.tapping import pick
from tests.bot.test_finding import offer
from tests.bot.test_puzzles import solve_todays
from tests.bot.test_whole_games import begin

FIXTURES = Path(__file__).parents[1] / "tests" / "fixtures"


async def _half_play(club, slug):
    lines, _ = await begin(club, slug)
    for seat, text in lines[: len(lines) // 2]:
        reply = await club.people[seat].move(text, game=slug)
        if "⚠️" in reply.content and controls(reply)[0].get("label") == "Confirm":
            await club.people[seat].tap(reply, "Confirm")


async def _everything_else(club):
    """A finished, rated game, a draft, a lobby and settings, for people who are in no other game."""
    first, second = club.people[-2:]
    await club.start("martian-chess", among=[first, second])
    await first.move("d3-d5")
    await second.move("b6-c5")
    await second.tap(await second.slash("resign"), "Resign")
    board = await club.start("martian-chess", among=[first, second], settings=["pace=daily"])
    await pick(first, await first.tap(board, "Move"), ("d3", "d5"))
    await first.slash("play", game="black-ice", options="locks=4", opponent=second)
    await first.slash("settings", quiet_hours="22-8", time_zone="Paris")


async def _club_life(club):
    """A tournament under way, a standing offer, a study board and a solved puzzle."""
    await Event.start(club, 2, game="martian-chess")
    person = club.people[-3]
    await offer(person, "volcano", pace="weekly")
    await solve_todays(club, person)
    await person.slash("explore", game=str(slugs().index("martian-chess") + 1))


def _ids(board, table_id):
    """Those of a board's one-tap steps, its panel and its rules."""
    ids = [each["custom_id"] for each in controls(board) if "label" in each]
    steps, rules = ([each for each in ids if each.startswith(name)] for name in ("step:", "rules:"))
    return [*steps, f"panel:{table_id}", *rules]


async def write(folder):
    folder.mkdir(parents=True)
    buttons = {}
    with tempfile.TemporaryDirectory() as scratch:
        async with Club(Path(scratch), games_per_person=100).running() as club:
            await club.manager().slash("admin settings", threads=False)
            for table_id, slug in enumerate(slugs(), 1):
                await _half_play(club, slug)
                hosted = await club.hosted(table_id)
                record = (await club.client.app.history.match_since(hosted, 0)).record(hosted.table.names)
                (folder / f"{slug}.json").write_text(record, encoding="utf-8")
                buttons[slug] = {"table": table_id, "ids": _ids(club.board(), table_id)}
            await _everything_else(club)
            await _club_life(club)
        file.backup(Path(club.config.database), folder / "parlor.sqlite")
    (folder / "buttons.txt").write_text(json.dumps(buttons, indent=1) + "\n", encoding="utf-8")
    actions = [" ".join([name, *kind.__struct_fields__]) for name, kind in sorted(ACTIONS.items())]
    (folder / "actions.txt").write_text("\n".join(actions) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="v and the number of the newest migration, such as v6")
    asyncio.run(write(FIXTURES / parser.parse_args().name))
