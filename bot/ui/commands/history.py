"""`/history` and `/replay`."""

import asyncio

from discord import app_commands

from bot.manager import finder
from bot.manager import history as past
from bot.storage import people
from bot.ui import completion, wording
from bot.ui.call import Call, Interaction
from bot.ui.commands.watching import ANY_GAME
from bot.ui.reply import Button, Reply, Upload, action_id, lines
from bot.ui.router import action, answer
from bot.ui.studio import drawn_names
from render.replay import MOST_BYTES


@app_commands.command(description="Page through a game with pictures, from your own last move")
@app_commands.describe(game=ANY_GAME)
@app_commands.autocomplete(game=completion.any_tables)
async def history(interaction: Interaction, game: str | None = None) -> None:
    async def handle(call: Call) -> Reply:
        return await show_page(call, await finder.to_watch(call.tables, call.actor, game))

    await answer(interaction, handle, then="history")


@action("history")
async def show_page(call: Call, table_id: int, number: int | None = None, button: str = "") -> Reply:
    """`button` only keeps the ids of two buttons apart when they lead to the same page."""
    page = await past.page(call.tables, call.actor, table_id, number)
    table = page.sitting.table
    turns = {"First": 1, "Earlier": page.number - 1, "Later": page.number + 1, "Latest": page.pages}
    buttons = [
        Button(
            label,
            action_id("history", table_id, to, label),
            disabled=to == page.number or not 1 <= to <= page.pages,
        )
        for label, to in turns.items()
    ]
    if table.open and page.seat is not None:
        buttons.append(Button("Back to the game", action_id("panel", table_id), "primary"))
    names = wording.names(table)
    story = wording.quoted(page.events, names, 1800) or "> The start." * (page.number == 1)
    picture = await call.host.studio.draw(page.match, page.seat, drawn_names(table))
    as_text = (await people.settings_of(call.parlor.db, call.actor.id)).text_boards or not picture
    heading = f"{wording.heading(table)}, page {page.number} of {page.pages}"
    return Reply(lines(heading, story), [buttons], picture, page.match.text(page.seat, names) * as_text)


@app_commands.command(description="Get a finished game as an animation, and its record as a file")
@app_commands.describe(game=ANY_GAME)
@app_commands.autocomplete(game=completion.any_tables)
async def replay(interaction: Interaction, game: str | None = None) -> None:
    async def handle(call: Call) -> Reply:
        return await show_replay(
            call, await finder.to_watch(call.tables, call.actor, game, finished_first=True)
        )

    await answer(interaction, handle, then="replay")


@action("replay", "new")
async def show_replay(call: Call, table_id: int) -> Reply:
    sitting = await call.tables.get(table_id, call.actor)
    table, match = sitting.table, await past.whole_match(call.tables, sitting)
    limit, name = min(call.interaction.filesize_limit, MOST_BYTES), f"{table.slug}-{table.id}"
    animation = await call.host.studio.animate(match, drawn_names(table), limit)
    record = (await asyncio.to_thread(match.record, table.names)).encode()
    files = [
        Upload(f"{name}.gif", animation, f"{table.title}, move by move"),
        Upload(f"{name}.json", record).within(limit),
    ]
    return Reply(
        f"{wording.heading(table)}, from start to finish. `parlor replay` reads the record.", files=files
    )
