"""`/board` and `/games`."""

from discord import app_commands

from bot.manager import agreements, finder, lobbies, turns
from bot.manager.errors import Refusal
from bot.model import Sitting
from bot.storage import lookups
from bot.ui import completion, wording
from bot.ui.call import Call, Interaction
from bot.ui.reply import MOST_CONTENT, Button, Item, Reply, Select, action_id, lines
from bot.ui.router import action, answer
from rules.kit.prose import listing

ANY_GAME = "Which game, if there are several: its number or its name"


@app_commands.command(description="Show a game as it is now, and post its board again")
@app_commands.describe(game=ANY_GAME, text="Give the position in words alone, just for you")
@app_commands.autocomplete(game=completion.any_tables)
async def board(interaction: Interaction, game: str | None = None, text: bool = False) -> None:
    async def handle(call: Call) -> Reply:
        table_id = await finder.to_watch(call.tables, call.actor, game, lobbies=not text)
        return await (show_text if text else show_board)(call, table_id)

    await answer(interaction, handle, then="text" if text else "board")


@action("text")
async def show_text(call: Call, table_id: int) -> Reply:
    panel = await turns.panel(call.tables, call.actor, table_id)
    table, match = panel.sitting.table, panel.sitting.match
    text = match.text(panel.seat, wording.names(table))
    prompt = match.game.prompt(match.view(panel.seat), panel.line.seat, ()) if panel.line else ""
    question = wording.told(prompt, table)
    if len(whole := lines(text, question)) <= MOST_CONTENT:
        return Reply(whole)
    return Reply(lines(wording.heading(table), question), more=text)


@action("board", "new")
async def show_board(call: Call, table_id: int) -> Reply:
    """For a player this also posts the board anew, which picks up a game that was put away or parked."""
    sitting = await call.tables.get(table_id, call.actor)
    table, note = sitting.table, ""
    seated = table.seat_of(call.actor.id) is not None
    if table.status == "lobby" and not seated:
        join = Button("Join", action_id("joined", table_id), "primary")
        return Reply(f"<@{table.host_id}> has a lobby for {wording.heading(table)}.", [[join]])
    if seated and (table.open or await call.parlor.delivery.trouble(table_id)):
        await call.parlor.delivery.repost(call.actor, table_id, movable=await _may_move_here(call))
        if table.channel_id != call.actor.channel_id:
            note = f"I am posting it again in <#{table.channel_id}>, or here if that is closed to me."
    if not sitting.started:
        return Reply(
            note or f"{wording.heading(table)} is {'open, just below' if table.open else 'called off'}."
        )
    if missing := call.missing_permissions:
        note = lines(
            note, f"I cannot post in this channel: I lack {listing(f'**{each}**' for each in missing)}."
        )
    return await call.show(await turns.panel(call.tables, call.actor, table_id), note)


async def _may_move_here(call: Call) -> bool:
    try:
        call.check_can_post()
        await lobbies.check_channel(call.tables, call.actor)
    except Refusal:
        return False
    return True


@app_commands.command(description="List your games, with those where you are up first")
async def games(interaction: Interaction) -> None:
    await answer(interaction, _list_games)


async def _list_games(call: Call) -> Reply:
    actor = call.actor
    mine = await finder.mine(call.tables, actor)
    mine.sort(
        key=lambda sitting: (sitting.table.shelved, not (sitting.started and finder.is_up(sitting, actor.id)))
    )
    here = await call.tables.each(await lookups.in_channel(call.parlor.db, actor.channel_id))
    others = [each for each in here if each.table.seat_of(actor.id) is None and not each.table.shelved][:8]
    if not mine and not others:
        return Reply("You are in no game on this server. `/play` starts one, and `/learn` teaches one.")
    shown = [*mine[: 25 - len(others)], *others]
    text = lines(
        *(_row(each, actor.id) for each in shown if each in mine),
        f"…and {len(mine) + len(others) - len(shown)} more." * (len(shown) < len(mine) + len(others)),
        *(["**Also in this channel**"] if others else []),
        *(_row(each, actor.id) for each in others),
    )
    items = [Item(each.table.title, str(each.table.id), listing(each.table.names)) for each in shown]
    return Reply(
        "Your games on this server:" if mine else "You are in no game.",
        [Select("Open a game", "board", items)],
        more=text,
    )


def _row(sitting: Sitting, user_id: int) -> str:
    table = sitting.table
    if table.shelved:
        status = "put away; open it to pick it up"
    elif not sitting.started:
        status = "in its lobby"
    elif finder.is_up(sitting, user_id):
        status = "**your move**"
    elif agreements.has_left(sitting, user_id):
        status = "you have resigned"
    else:
        up = sitting.match.to_act
        status = f"waiting for {wording.names(table)[up[0]] if len(up) == 1 else f'{len(up)} players'}"
    return f"- {table.title} in <#{table.channel_id}>: {status}"
