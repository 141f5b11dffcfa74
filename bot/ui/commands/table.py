"""`/undo`, `/draw`, `/resign` and `/seat`."""

from typing import Literal

import discord
from discord import app_commands

from bot.manager import agreements, finder, seating
from bot.manager.errors import Refusal
from bot.ui import completion, menus, wording
from bot.ui.call import Call, Interaction
from bot.ui.commands.moves import WHICH
from bot.ui.reply import Button, Reply, action_id
from bot.ui.router import ACTIONS, action, answer

YesOrNo = Literal["yes", "no"]


async def _in_my_game(interaction: Interaction, game: str | None, then: str) -> None:
    async def handle(call: Call) -> Reply | None:
        return await ACTIONS[then].handler(call, await finder.to_play(call.tables, call.actor, game))

    await answer(interaction, handle, then=then)


@app_commands.command(
    description="Take your last move back: at once against computers, else if the others agree"
)
@app_commands.describe(game=WHICH)
@app_commands.autocomplete(game=completion.my_tables)
async def undo(interaction: Interaction, game: str | None = None) -> None:
    await _in_my_game(interaction, game, "undo")


@action("undo")
async def ask_undo(call: Call, table_id: int) -> Reply:
    table = (await agreements.propose(call.tables, call.actor, table_id, "undo")).table
    result = "the others have been asked" if table.proposal else "your move is taken back"
    return Reply(f"{wording.heading(table)}: {result}.")


@app_commands.command(description="Offer a draw, or agree to one")
@app_commands.describe(game=WHICH)
@app_commands.autocomplete(game=completion.my_tables)
async def draw(interaction: Interaction, game: str | None = None) -> None:
    await _in_my_game(interaction, game, "draw")


@action("draw")
async def ask_draw(call: Call, table_id: int) -> Reply:
    sitting = await call.tables.get(table_id, call.actor)
    seat = call.actor.playing_in(sitting)
    agreements.check_all_here(sitting)
    if set(sitting.voters) <= {seat}:
        together = sitting.table.game.cooperative(sitting.match.state)
        yes = Button("End it" if together else "End it as a draw", action_id("drawn", table_id), "danger")
        return Reply(
            f"No other person has to agree, so this ends {wording.heading(sitting.table)} at once.", [[yes]]
        )
    return await offer_draw(call, table_id)


@action("drawn")
async def offer_draw(call: Call, table_id: int) -> Reply:
    table = (await agreements.propose(call.tables, call.actor, table_id, "draw")).table
    result = "it is a draw once the others agree" if table.open else "the game is over"
    return Reply(f"{wording.heading(table)}: {result}.")


@action("answer", "quiet")
async def answer_request(call: Call, table_id: int, asked: str, verdict: YesOrNo) -> None:
    await agreements.answer(call.tables, call.actor, table_id, asked, verdict == "yes")


@app_commands.command(description="Give up a game")
@app_commands.describe(game=WHICH)
@app_commands.autocomplete(game=completion.my_tables)
async def resign(interaction: Interaction, game: str | None = None) -> None:
    await _in_my_game(interaction, game, "resign")


@action("resign")
async def ask_resign(call: Call, table_id: int) -> Reply:
    sitting = await call.tables.get(table_id, call.actor)
    _, match = agreements.resigned(sitting, agreements.check_may_resign(call.actor, sitting))
    after = " It ends the game." if match.outcome else " A computer plays your seat on, and it cannot win."
    yes = Button("Resign", action_id("resigned", table_id), "danger")
    no = Button("Play on", action_id("panel", table_id))
    return Reply(
        f"Resign from {wording.heading(sitting.table)}? That cannot be taken back.{after}", [[yes, no]]
    )


@action("resigned")
async def do_resign(call: Call, table_id: int) -> Reply:
    sitting = await agreements.resign(call.tables, call.actor, table_id)
    return Reply(f"You have resigned from {wording.heading(sitting.table)}.")


@app_commands.command(description="Hand your seat to a stand-in or a computer, or come back to it")
@app_commands.describe(stand_in="Offer your seat to this person", game=WHICH)
@app_commands.autocomplete(game=completion.my_tables)
async def seat(
    interaction: Interaction, stand_in: discord.User | None = None, game: str | None = None
) -> None:
    if stand_in is None:
        await _in_my_game(interaction, game, "seat")
        return

    async def handle(call: Call) -> Reply:
        if stand_in.bot:
            raise Refusal("A bot cannot stand in. `/seat` by itself lets a computer keep your seat.")
        return await offer_seat(call, stand_in.id, await finder.to_play(call.tables, call.actor, game))

    await answer(interaction, handle, then=action_id("offer", stand_in.id))


@action("seat")
async def seat_choices(call: Call, table_id: int) -> Reply:
    sitting = await call.tables.get(table_id, call.actor)
    title, seat = wording.heading(sitting.table), call.actor.seat_in(sitting)
    if not sitting.table.seats[seat].present:
        kept = wording.kept_seat(seat in sitting.match.resigned)
        return Reply(f"{title}: {kept}", [[menus.return_button(table_id)]])
    away = Button("Let a computer keep it", action_id("away", table_id), "primary")
    return Reply(
        f"A computer can keep your seat in {title} until you take it back with `/seat`. The game is then "
        "rated only if you lose. `/seat stand_in:` offers the seat to a person for good, unrated.",
        [[away]],
    )


@action("offer")
async def offer_seat(call: Call, user_id: int, table_id: int) -> Reply:
    sitting = await seating.offer(call.tables, call.actor, table_id, user_id)
    return Reply(
        f"<@{user_id}> has been asked. You play on in {wording.heading(sitting.table)} until they accept."
    )


@action("standin", "quiet")
async def answer_offer(call: Call, table_id: int, verdict: YesOrNo) -> None:
    await seating.answer_offer(call.tables, call.actor, table_id, verdict == "yes")


@action("away")
async def step_away(call: Call, table_id: int) -> Reply:
    sitting = await seating.step_away(call.tables, call.actor, table_id)
    return Reply(
        f"A computer is keeping your seat in {wording.heading(sitting.table)}. `/seat` takes it back."
    )


@action("return")
async def come_back(call: Call, table_id: int) -> Reply | None:
    await seating.come_back(call.tables, call.actor, table_id)
    return await ACTIONS["panel"].handler(call, table_id)
