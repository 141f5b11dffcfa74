"""`/undo`, `/draw`, `/resign` and `/seat`."""

from functools import partial

import discord
from discord import app_commands

from bot.model.game import HostedGame
from bot.model.seat import Person
from bot.services import agreements
from bot.services.errors import Refusal, SeveralGames
from bot.ui import actions, choosing, completion, wording
from bot.ui.call import Call, person_of
from bot.ui.commands.moves import WHICH
from bot.ui.panel_message import current_panel, next_game_buttons, return_button
from bot.ui.reply import Button, Reply
from bot.ui.router import command, on_tap


@command("Take your last move back: at once against computers, else if the others agree")
@app_commands.describe(game=WHICH)
@app_commands.autocomplete(game=completion.my_tables)
async def undo(call: Call, game: str | None = None) -> Reply | None:
    return await choosing.in_game(call, call.app.finder.to_play(call.actor, game), actions.Undo)


@on_tap
async def ask_undo(call: Call, tap: actions.Undo) -> Reply:
    table = call.watch(await call.app.agreements.propose(call.actor, tap.table_id, "undo")).table
    if table.proposal:
        return Reply(f"{wording.heading(table)}: the others have been asked.")
    return Reply(f"{wording.heading(table)}: your move is taken back.")


@command("Offer a draw, agree to one, or claim a repetition")
@app_commands.describe(game=WHICH)
@app_commands.autocomplete(game=completion.my_tables)
async def draw(call: Call, game: str | None = None) -> Reply | None:
    return await choosing.in_game(call, call.app.finder.to_play(call.actor, game), actions.AskDraw)


@on_tap
async def ask_draw(call: Call, tap: actions.AskDraw) -> Reply:
    game = await call.app.games.get(tap.table_id, call.actor)
    seat, title = call.actor.playing_in(game), wording.heading(game.table)
    if game.match.may_claim:
        claim = Button("Claim the end", actions.ClaimRepetition(tap.table_id), "danger")
        return Reply(f"This position has come up three times, so you may end {title} at once.", [[claim]])
    agreements.check_all_here(game)
    if set(game.voters) <= {seat}:
        together = game.match.game.cooperative(game.match.state)
        yes = Button("End it" if together else "End it as a draw", actions.Draw(tap.table_id), "danger")
        return Reply(f"No other person has to agree, so this ends {title} at once.", [[yes]])
    return await offer_draw(call, actions.Draw(tap.table_id))


@on_tap
async def offer_draw(call: Call, tap: actions.Draw) -> Reply:
    table = call.watch(await call.app.agreements.propose(call.actor, tap.table_id, "draw")).table
    if table.open:
        return Reply(f"{wording.heading(table)}: it is a draw once the others agree.")
    return Reply(f"{wording.heading(table)}: the game is over.")


@on_tap
async def claim_repetition(call: Call, tap: actions.ClaimRepetition) -> Reply | None:
    return await _answered(call, await call.app.agreements.claim(call.actor, tap.table_id))


@on_tap
async def answer_proposal(call: Call, tap: actions.AnswerProposal) -> Reply | None:
    game = await call.app.agreements.answer(call.actor, tap.table_id, tap.key, agree=tap.verdict == "yes")
    return await _answered(call, game)


async def _answered(call: Call, game: HostedGame) -> Reply | None:
    """On the board itself, its change is answer enough."""
    table = call.watch(game).table
    if call.on_public_message:
        return None
    text = f"Done. The board of {wording.heading(table)} is in <#{table.place.channel_id}>."
    return Reply(text, [await next_game_buttons(call, table.id)])


@command("Give up a game")
@app_commands.describe(game=WHICH)
@app_commands.autocomplete(game=completion.my_tables)
async def resign(call: Call, game: str | None = None) -> Reply | None:
    return await choosing.in_game(call, call.app.finder.to_play(call.actor, game), actions.AskResign)


@on_tap
async def ask_resign(call: Call, tap: actions.AskResign) -> Reply:
    game = await call.app.games.get(tap.table_id, call.actor)
    _, match = agreements.resigned(game, agreements.check_may_resign(call.actor, game))
    after = "It ends the game." if match.outcome else "A computer plays your seat on, and it cannot win."
    buttons = [
        Button("Resign", actions.Resign(tap.table_id), "danger"),
        Button("Play on", actions.OpenPanel(tap.table_id)),
    ]
    return Reply(f"Resign from {wording.heading(game.table)}? That cannot be taken back. {after}", [buttons])


@on_tap
async def do_resign(call: Call, tap: actions.Resign) -> Reply:
    game = await call.app.agreements.resign(call.actor, tap.table_id)
    return Reply(f"You have resigned from {wording.heading(game.table)}.")


@command("Hand your seat to a stand-in or a computer, or come back to it")
@app_commands.describe(stand_in="Offer your seat to this person", game=WHICH)
@app_commands.autocomplete(game=completion.my_tables)
async def seat(call: Call, stand_in: discord.User | None = None, game: str | None = None) -> Reply | None:
    if stand_in is None:
        return await choosing.in_game(call, call.app.finder.to_play(call.actor, game), actions.SeatChoices)
    if stand_in.bot:
        raise Refusal("A bot cannot stand in. `/seat` by itself lets a computer keep your seat.")
    try:
        return await _offer(call, await call.app.finder.to_play(call.actor, game), person_of(stand_in))
    except SeveralGames as several:
        offer = partial(actions.OfferSeat, stand_in.id)
        return choosing.which_game(several.games, lambda each: offer(each.table.id))


@on_tap
async def seat_choices(call: Call, tap: actions.SeatChoices) -> Reply:
    game = await call.app.games.get(tap.table_id, call.actor)
    title, seat = wording.heading(game.table), call.actor.seat_in(game)
    if not game.table.seats[seat].present:
        return Reply(
            f"{title}: {wording.kept_seat(seat in game.match.resigned)}", [[return_button(tap.table_id)]]
        )
    return Reply(
        f"A computer can keep your seat in {title} until you take it back with `/seat`. The game is then "
        "rated only if you lose. `/seat stand_in:` offers the seat to a person for good, on the same terms.",
        [[Button("Let a computer keep it", actions.StepAway(tap.table_id), "primary")]],
    )


@on_tap
async def offer_seat(call: Call, tap: actions.OfferSeat) -> Reply:
    return await _offer(call, tap.table_id, Person(tap.user_id))


async def _offer(call: Call, table_id: int, to: Person) -> Reply:
    title = wording.heading(call.watch(await call.app.seating.offer(call.actor, table_id, to)).table)
    return Reply(f"{wording.person(to)} has been asked. You play on in {title} until they accept.")


@on_tap
async def answer_offer(call: Call, tap: actions.AnswerOffer) -> Reply | None:
    answer = call.app.seating.accept if tap.verdict == "yes" else call.app.seating.decline
    return await _answered(call, await answer(call.actor, tap.table_id))


@on_tap
async def step_away(call: Call, tap: actions.StepAway) -> Reply:
    game = await call.app.seating.step_away(call.actor, tap.table_id)
    return Reply(f"A computer is keeping your seat in {wording.heading(game.table)}. `/seat` takes it back.")


@on_tap
async def come_back(call: Call, tap: actions.ComeBack) -> Reply:
    await call.app.seating.come_back(call.actor, tap.table_id)
    return await current_panel(call, tap.table_id)
