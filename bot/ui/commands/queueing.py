"""The buttons with which a player queues decisions."""

from collections.abc import Awaitable

from bot.model.game import HostedGame
from bot.services.errors import Stale
from bot.services.queues import Planning
from bot.ui import actions, queue_message, wording
from bot.ui.call import Call
from bot.ui.panel_message import current_panel, next_game_buttons
from bot.ui.reply import Button, Reply, lines
from bot.ui.router import on_tap
from rules.spelling import split

MOVED_ON = "The game has moved on since that button, so your queue is as it was. This is the game now."


@on_tap
async def open_queue(call: Call, tap: actions.OpenQueue) -> Reply:
    return await show_queue(call, await call.app.games.get(tap.table_id, call.actor))


async def show_queue(call: Call, game: HostedGame) -> Reply:
    """The person's queue, with the buttons that change it."""
    table, seat = game.table, call.actor.playing_in(game)
    text, rows = queue_message.overview(game, seat)
    body = lines(queue_message.dropped_note(game, seat), text or "There is nothing to decide ahead just now.")
    if game.is_up(call.actor.id):
        onward = [Button("Make my move", actions.OpenPanel(table.id), "primary")]
    else:
        onward = [
            *await next_game_buttons(call, table.id),
            Button("Show the game", actions.OpenPanel(table.id)),
        ]
    return Reply(lines(wording.heading(table), wording.told(body, table)), [*rows, onward])


@on_tap
async def plan(call: Call, tap: actions.Plan) -> Reply:
    return await _shown(call, tap.table_id, call.app.queues.open(call.actor, tap.table_id, tap.key))


@on_tap
async def pick_ahead(call: Call, tap: actions.PickAhead) -> Reply:
    picking = call.app.queues.pick(call.actor, tap.table_id, tap.key, tap.checksum, split(tap.words))
    return await _shown(call, tap.table_id, picking)


@on_tap
async def back_ahead(call: Call, tap: actions.BackAhead) -> Reply:
    return await _shown(
        call, tap.table_id, call.app.queues.back(call.actor, tap.table_id, tap.key, tap.checksum)
    )


@on_tap
async def withdraw(call: Call, tap: actions.Withdraw) -> Reply:
    return await _shown(call, tap.table_id, call.app.queues.withdraw(call.actor, tap.table_id, tap.key))


async def _shown(call: Call, table_id: int, attempt: Awaitable[Planning | HostedGame]) -> Reply:
    try:
        result = await attempt
    except Stale:
        return await current_panel(call, table_id, MOVED_ON)
    if isinstance(result, Planning):
        return await queue_message.planning_message(call, result)
    if not result.table.open:
        return await current_panel(call, table_id)
    return await show_queue(call, result)
