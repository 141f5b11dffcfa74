"""`/move`, `/hint`, the board's buttons and the panel's."""

from collections.abc import Awaitable
from urllib.parse import quote, unquote

from discord import app_commands

from bot.services.errors import SeveralGames, Stale
from bot.services.queues import offers_to
from bot.services.turns import Panel, Tap
from bot.ui import actions, choosing, completion, menus, wording
from bot.ui.call import Call
from bot.ui.panel_message import current_panel, next_game_buttons, panel_message
from bot.ui.queue_message import dropped_note
from bot.ui.reply import Button, Reply
from bot.ui.router import command, on_tap
from bot.ui.wording import Players
from rules.menu import public_buttons
from rules.spelling import split

WHICH = "Which of your games, if you are in several: its number, its name or an opponent's"
STALE = "That button was from an earlier position, so nothing was played. This is the game now."


@completion.completer
async def _steps(call: Call, typed: str) -> completion.Pairs:
    table_id = await call.app.finder.to_play(call.actor, call.interaction.namespace.game, moving=True)
    game = await call.app.games.get(table_id, call.actor)
    return completion.step_pairs(game.match, call.actor.playing_in(game), typed, game.table.names)


@command("Type your move; suggestions appear as you type")
@app_commands.describe(move="One step, or several of one turn with ; between them", game=WHICH)
@app_commands.autocomplete(move=_steps, game=completion.my_tables)
async def move(call: Call, move: str, game: str | None = None) -> Reply:
    try:
        table_id = await call.app.finder.to_play(call.actor, game, moving=True)
    except SeveralGames as several:
        quoted = quote(move, safe=" ;", errors="replace")
        if not actions.PlayTyped(quoted, "0 0").fits:
            return choosing.which_game(several.games, lambda each: actions.OpenPanel(each.table.id))
        return choosing.which_game(
            several.games, lambda each: actions.PlayTyped(quoted, f"{each.table.id} {each.match.position}")
        )
    return await panel_message(call, await call.app.turns.typed(call.actor, table_id, move))


@on_tap
async def play_typed(call: Call, tap: actions.PlayTyped) -> Reply:
    table_id, position = map(int, tap.game.split())
    return await _shown(
        call, table_id, call.app.turns.typed(call.actor, table_id, unquote(tap.quoted), position)
    )


@on_tap
async def open_panel(call: Call, tap: actions.OpenPanel) -> Reply:
    return await current_panel(call, tap.table_id)


async def _shown(call: Call, table_id: int, attempt: Awaitable[Panel]) -> Reply:
    try:
        return await panel_message(call, await attempt)
    except Stale:
        return await current_panel(call, table_id, STALE)


@on_tap
async def play_step(call: Call, tap: actions.PlayStep) -> Reply | None:
    """The board is answer enough, unless the player has learnt a secret or has more to choose."""
    try:
        panel = await call.app.turns.tapped(call.actor, Tap(tap.table_id, tap.position), split(tap.words))
    except Stale:
        return await current_panel(call, tap.table_id, STALE)
    if panel.line:
        more_to_show = not public_buttons(panel.game.match, [panel.line.seat])
    elif panel.game.computers_up:  # The next board is a moment away.
        more_to_show = False
    else:
        more_to_show = _can_save_a_wait(panel) or bool(await next_game_buttons(call, tap.table_id))
    if more_to_show or dropped_note(panel.game, panel.seat) or not panel.played_in_public:
        return await panel_message(call, panel)
    call.watch(panel.game)
    return None


def _can_save_a_wait(panel: Panel) -> bool:
    """Whether other people will have to wait for a decision that could be queued now."""
    offers = offers_to(panel.game, panel.seat) if len(panel.game.voters) > 1 else []
    return any(not (offer.queued or offer.decision.conditional) for offer in offers)


@on_tap
async def pick(call: Call, tap: actions.Pick) -> Reply:
    where = Tap(tap.table_id, tap.position, tap.checksum)
    return await _shown(call, tap.table_id, call.app.turns.pick(call.actor, where, split(tap.words)))


@on_tap
async def back(call: Call, tap: actions.Back) -> Reply:
    where = Tap(tap.table_id, tap.position, tap.checksum)
    return await _shown(call, tap.table_id, call.app.turns.back(call.actor, where))


@on_tap
async def confirm(call: Call, tap: actions.Confirm) -> Reply:
    where = Tap(tap.table_id, tap.position, tap.checksum)
    return await _shown(call, tap.table_id, call.app.turns.confirm(call.actor, where))


@command("Get a suggested step, against computers or where the lobby allowed hints")
@app_commands.describe(game=WHICH)
@app_commands.autocomplete(game=completion.my_tables)
async def hint(call: Call, game: str | None = None) -> Reply | None:
    return await choosing.in_game(call, call.app.finder.to_play(call.actor, game, moving=True), actions.Hint)


@on_tap
async def show_hint(call: Call, tap: actions.Hint) -> Reply:
    game, seat, step = await call.app.thinking.hint(call.actor, tap.table_id)
    table, match = game.table, game.match
    mark = menus.FINAL_MARK if match.is_final(step, seat) else None
    buttons = [
        Button("Play it", actions.PlayHint(table.id, match.position, " ".join(step)), "success", mark),
        Button("Choose for myself", actions.OpenPanel(table.id)),
    ]
    caption = wording.told(menus.step_caption(match, seat, step), table)
    content = f"{wording.heading(table)}\nI would play: {caption} (`{match.game.spell(step)}`)."
    return await call.pictured(content, [buttons], match, seat, Players.at(table), step)


@on_tap
async def play_hint(call: Call, tap: actions.PlayHint) -> Reply:
    where = Tap(tap.table_id, tap.position)
    return await _shown(call, tap.table_id, call.app.turns.tapped(call.actor, where, split(tap.words)))
