"""`/move`, `/hint`, the board's buttons and the panel's."""

from collections.abc import Awaitable
from typing import Annotated
from urllib.parse import quote, unquote

from discord import app_commands
from msgspec import Meta

from bot.manager import finder, turns
from bot.manager.errors import Stale, WhichGame
from bot.manager.turns import Panel, Tap
from bot.ui import completion, menus, wording
from bot.ui.call import Call, Interaction
from bot.ui.reply import LONGEST_ACTION, Button, Reply, action_id
from bot.ui.router import action, answer
from bot.ui.studio import drawn_names
from rules.kit.prose import sentence_case
from rules.menu import Menu, public_buttons, suggestions
from rules.spelling import LABEL_MARK, split
from rules.step import with_names

WHICH = "Which of your games, if you are in several"
STALE = "That button was from an earlier position, so nothing was played. This is the game now."
TableAndPosition = Annotated[str, Meta(pattern=r"^[0-9]{1,18} [0-9]{1,9}$")]


@completion.completer
async def _steps(call: Call, typed: str) -> completion.Pairs:
    table_id = await finder.to_play(call.tables, call.actor, call.interaction.namespace.game, moving=True)
    sitting = await call.tables.get(table_id, call.actor)
    names = sitting.table.names
    return [
        (f"{text}{LABEL_MARK}{with_names(label, names).replace(';', ',')}" if label else text, text)
        for text, label in suggestions(sitting.match, call.actor.playing_in(sitting), typed, names)
    ]


@app_commands.command(description="Type your move; suggestions appear as you type")
@app_commands.describe(move="One step, or several of one turn with ; between them", game=WHICH)
@app_commands.autocomplete(move=_steps, game=completion.my_tables)
async def move(interaction: Interaction, move: str, game: str | None = None) -> None:
    async def handle(call: Call) -> Reply:
        try:
            table_id = await finder.to_play(call.tables, call.actor, game, moving=True)
        except WhichGame as which:
            then = action_id("typed", quote(move, safe=" ;", errors="replace"))
            if len(then) > LONGEST_ACTION:
                raise
            return menus.which_game(which.sittings, then, lambda s: f"{s.table.id} {s.match.position}")
        return await call.show(await turns.typed(call.tables, call.actor, table_id, move))

    await answer(interaction, handle, then="panel")


@action("typed")
async def play_typed(call: Call, quoted: str, game: TableAndPosition) -> Reply:
    table_id, position = map(int, game.split())
    attempt = turns.typed(call.tables, call.actor, table_id, unquote(quoted), position)
    return await call.show(*await _unless_stale(call, table_id, attempt))


@action("panel")
async def open_panel(call: Call, table_id: int) -> Reply:
    return await call.show(await turns.panel(call.tables, call.actor, table_id))


async def _unless_stale(call: Call, table_id: int, attempt: Awaitable[Panel]) -> tuple[Panel, str]:
    try:
        return await attempt, ""
    except Stale:
        return await turns.panel(call.tables, call.actor, table_id), STALE


@action("step", "quiet")
async def step(call: Call, table_id: int, position: int, words: str) -> Reply | None:
    attempt = turns.tapped(call.tables, call.actor, Tap(table_id, position), split(words))
    panel, note = await _unless_stale(call, table_id, attempt)
    told_in_public = panel.played is not None and all(event.to is None for event in panel.played)
    if told_in_public and (panel.line is None or public_buttons(panel.sitting.match, [panel.line.seat])):
        return None
    return await call.show(panel, note)


@action("pick")
async def pick(call: Call, table_id: int, position: int, mark: int, words: str) -> Reply:
    attempt = turns.pick(call.tables, call.actor, Tap(table_id, position, mark), split(words))
    return await call.show(*await _unless_stale(call, table_id, attempt))


@action("back")
async def back(call: Call, table_id: int, position: int, mark: int) -> Reply:
    attempt = turns.back(call.tables, call.actor, Tap(table_id, position, mark))
    return await call.show(*await _unless_stale(call, table_id, attempt))


@action("confirm")
async def confirm(call: Call, table_id: int, position: int, mark: int) -> Reply:
    attempt = turns.confirm(call.tables, call.actor, Tap(table_id, position, mark))
    return await call.show(*await _unless_stale(call, table_id, attempt))


@app_commands.command(description="Get a suggested step, against computers or where the lobby allowed hints")
@app_commands.describe(game=WHICH)
@app_commands.autocomplete(game=completion.my_tables)
async def hint(interaction: Interaction, game: str | None = None) -> None:
    async def handle(call: Call) -> Reply:
        return await show_hint(call, await finder.to_play(call.tables, call.actor, game, moving=True))

    await answer(interaction, handle, then="hint")


@action("hint")
async def show_hint(call: Call, table_id: int) -> Reply:
    sitting, seat, suggested = await call.parlor.computers.hint(call.actor, table_id)
    table, match = sitting.table, sitting.match
    caption = wording.told(sentence_case(Menu.of(match, seat).caption(suggested)), table)
    picture = await call.host.studio.draw(match, seat, drawn_names(table), suggested)
    mark = menus.FINAL_MARK if match.is_final(suggested, seat) else None
    buttons = [
        Button(
            "Play it", action_id("hinted", table_id, match.position, " ".join(suggested)), "success", mark
        ),
        Button("Choose for myself", action_id("panel", table_id)),
    ]
    content = f"{wording.heading(table)}\nI would play: **{caption}** (`{match.game.spell(suggested)}`)."
    return Reply(content, [buttons], picture)


@action("hinted")
async def play_hint(call: Call, table_id: int, position: int, words: str) -> Reply:
    attempt = turns.tapped(call.tables, call.actor, Tap(table_id, position), split(words))
    return await call.show(*await _unless_stale(call, table_id, attempt))
