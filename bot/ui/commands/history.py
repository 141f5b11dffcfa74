"""`/history` and `/replay`."""

import asyncio

from discord import app_commands

from bot.model.game import HostedGame
from bot.services.history import Page, check_over
from bot.ui import actions, choosing, completion, wording
from bot.ui.call import Call
from bot.ui.commands.watching import ANY_GAME
from bot.ui.reply import Button, Reply, Upload, lines
from bot.ui.router import command, on_tap
from bot.ui.wording import Players
from render.replay import MOST_BYTES
from rules.log import events_for

MOST_STORY = 1800


@command("Page through a game with pictures, from your own last move")
@app_commands.describe(game=ANY_GAME)
@app_commands.autocomplete(game=completion.any_tables)
async def history(call: Call, game: str | None = None) -> Reply | None:
    return await choosing.in_game(call, call.app.finder.to_watch(call.actor, game), actions.History)


@on_tap
async def show_page(call: Call, tap: actions.History) -> Reply:
    page = await call.app.history.page(call.actor, tap.table_id, None if tap.page < 0 else tap.page)
    table, players = page.game.table, Players.at(page.game.table, page.match.position)
    story = wording.quoted(events_for(page.entries, page.seat), players.written, MOST_STORY)
    if not story and page.number == 1:
        story = "> The start."
    heading = f"{wording.heading(table)}, page {page.number} of {page.pages}"
    return await call.pictured(lines(heading, story), [_buttons(page)], page.match, page.seat, players)


def _buttons(page: Page) -> list[Button]:
    table = page.game.table
    targets = (
        ("First", "first", 1),
        ("Earlier", "earlier", max(1, page.number - 1)),
        ("Later", "later", min(page.pages, page.number + 1)),
        ("Latest", "latest", page.pages),
    )
    buttons = [
        Button(label, actions.History(table.id, to, key), disabled=to == page.number)
        for label, key, to in targets
    ]
    if table.open and page.seat is not None:
        buttons.append(Button("Back to the game", actions.OpenPanel(table.id), "primary"))
    return buttons


@command("Get a finished game as an animation, and its record as a file")
@app_commands.describe(game=ANY_GAME)
@app_commands.autocomplete(game=completion.any_tables)
async def replay(call: Call, game: str | None = None) -> Reply | None:
    finding = call.app.finder.to_watch(call.actor, game, finished_first=True)
    return await choosing.in_game(call, finding, actions.Replay)


@on_tap
async def show_replay(call: Call, tap: actions.Replay) -> Reply:
    game = await call.app.games.get(tap.table_id, call.actor)
    check_over(game)
    files = await call.host.renderer.replays.request(call.actor.id, tap.table_id, lambda: _files(call, game))
    return Reply(
        f"{wording.heading(game.table)}, from start to finish. `parlor replay` reads the record.", files=files
    )


async def _files(call: Call, game: HostedGame) -> list[Upload]:
    table, match = game.table, await call.app.history.finished_match(game)
    limit, name = min(call.interaction.filesize_limit, MOST_BYTES), f"{table.setup.slug}-{table.id}"
    animation = await call.host.renderer.animate(match, Players.at(table).drawn, limit)
    record = (await asyncio.to_thread(match.record, table.names)).encode()
    return [
        Upload(f"{name}.gif", animation, f"{table.title}, move by move"),
        await asyncio.to_thread(Upload(f"{name}.json", record).within, limit),
    ]
