"""`/history` and `/replay`."""

import asyncio
from functools import partial

import discord
from discord import app_commands

from bot.model.game import HostedGame
from bot.services.history import Page, check_over
from bot.ui import actions, choosing, completion, paging, study_actions, wording
from bot.ui.call import Call
from bot.ui.commands import uploads
from bot.ui.commands.watching import ANY_GAME
from bot.ui.reply import Button, Reply, Upload, lines
from bot.ui.router import command, on_tap
from bot.ui.wording import Players
from render.replay import MOST_BYTES
from rules.log import events_for

MOST_STORY = 1800


@command("Page through a game with pictures, from your own last move")
@app_commands.describe(game=ANY_GAME, turn="Go straight to this turn")
@app_commands.autocomplete(game=completion.any_tables)
async def history(
    call: Call, game: str | None = None, turn: app_commands.Range[int, 1, 100_000] | None = None
) -> Reply | None:
    action = partial(study_actions.HistoryAt, turn) if turn else actions.History
    return await choosing.in_game(call, call.app.finder.to_watch(call.actor, game), action)


@on_tap
async def show_page(call: Call, tap: actions.History) -> Reply:
    number = None if tap.page < 0 else tap.page
    return await _page_message(call, await call.app.history.page(call.actor, tap.table_id, number))


@on_tap
async def show_turn(call: Call, tap: study_actions.HistoryAt) -> Reply:
    return await _page_message(call, await call.app.history.page(call.actor, tap.table_id, turn=tap.turn))


async def _page_message(call: Call, page: Page) -> Reply:
    table, players = page.game.table, Players.at(page.game.table, page.match.position)
    story = wording.quoted(events_for(page.entries, page.seat), players.written, MOST_STORY)
    if not story and page.contents.number == 1:
        story = "> The start."
    buttons = [
        Button("Explore", study_actions.Explore(table.id, page.contents.number)),
        Button("Transcript", study_actions.Transcript(table.id)),
    ]
    if not table.open:
        buttons.append(Button("Review", study_actions.Review(table.id)))
    elif page.seat is not None:
        buttons.append(Button("Back to the game", actions.OpenPanel(table.id), "primary"))
    rows = [*paging.rows(page.contents, partial(actions.History, table.id), players), buttons]
    heading = f"{wording.heading(table)}, {paging.title(page.contents)}"
    return await call.pictured(lines(heading, story), rows, page.match, page.seat, players)


@on_tap
async def send_transcript(call: Call, tap: study_actions.Transcript) -> Reply:
    game, text = await call.app.history.transcript(call.actor, tap.table_id)
    file = Upload(
        f"{game.table.setup.slug}-{game.table.id}.txt", text.encode(), f"{game.table.title} as text"
    )
    file = await asyncio.to_thread(file.within, call.interaction.filesize_limit)
    return Reply(f"{wording.heading(game.table)}, as a spectator saw it.", files=[file])


@command("Get a finished game as an animation, and its record as a file")
@app_commands.describe(game=ANY_GAME, file="Animate this record or Homeworlds transcript instead")
@app_commands.autocomplete(game=completion.any_tables)
async def replay(call: Call, game: str | None = None, file: discord.Attachment | None = None) -> Reply | None:
    if file:
        return await uploads.animated(call, file)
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
