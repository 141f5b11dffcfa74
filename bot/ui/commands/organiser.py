"""The taps of a tournament's organiser."""

from bot.services.errors import Refusal
from bot.tournaments.hosted import HostedTournament
from bot.ui import places
from bot.ui.call import Call
from bot.ui.reply import Button, Reply
from bot.ui.router import on_tap
from bot.ui.tournaments import actions, organiser_message, wording


def _tools(call: Call, hosted: HostedTournament, done: str = "") -> Reply:
    return organiser_message.tools(hosted, call.app.clock.wall_offset(), done)


@on_tap
async def organise(call: Call, tap: actions.Organise) -> Reply:
    return _tools(call, await call.app.organising.get(call.actor, tap.tournament_id))


@on_tap
async def hurry(call: Call, tap: actions.Hurry) -> Reply:
    return _tools(call, await call.app.organising.hurry(call.actor, tap.tournament_id, tap.stage))


@on_tap
async def extend(call: Call, tap: actions.Extend) -> Reply:
    hosted = await call.app.organising.extend(call.actor, tap.tournament_id, tap.stage)
    return _tools(call, hosted, "Extended.")


@on_tap
async def ask_remove(call: Call, tap: actions.AskRemove) -> Reply:
    hosted = await call.app.organising.get(call.actor, tap.tournament_id)
    return organiser_message.players_to_remove(hosted, tap.page)


@on_tap
async def remove(call: Call, tap: actions.Remove) -> Reply:
    hosted = await call.app.organising.get(call.actor, tap.tournament_id)
    player = hosted.tournament.player_of(tap.user_id)
    if player is None:
        raise Refusal("That person is not in this tournament.")
    name = wording.players(hosted.tournament)[player]
    if tap.confirmed == "yes":
        hosted = await call.app.organising.withdraw(call.actor, hosted.id, tap.user_id)
        return _tools(call, hosted, f"**{name}** is withdrawn.")
    confirm = Button("Withdraw them", actions.Remove(hosted.id, "yes", tap.user_id), "danger")
    text = f"Withdraw **{name}**? They forfeit any game that they are in, and cannot come back."
    return Reply(text, [[confirm, organiser_message.back(hosted)]])


@on_tap
async def ask_correct(call: Call, tap: actions.AskCorrect) -> Reply:
    hosted = await call.app.organising.get(call.actor, tap.tournament_id)
    return organiser_message.games_to_correct(hosted, tap.page)


@on_tap
async def correct(call: Call, tap: actions.Correct) -> Reply:
    if not tap.choice.endswith("!"):
        hosted = await call.app.organising.get(call.actor, tap.tournament_id)
        return organiser_message.next_place(hosted, tap.choice)
    slot, order = organiser_message.read_choice(tap.choice)
    hosted = await call.app.organising.correct(call.actor, tap.tournament_id, slot, order)
    return _tools(call, hosted, "The result is set.")


@on_tap
async def move_here(call: Call, tap: actions.MoveHere) -> Reply:
    call.check_can_post()
    threads = places.may_make_threads(call.interaction)
    hosted = await call.app.organising.move_here(call.actor, tap.tournament_id, threads=threads)
    return _tools(call, hosted, "Its message and its later games are now in this channel.")


@on_tap
async def end(call: Call, tap: actions.End) -> Reply:
    organising = call.app.organising
    if tap.confirmed == "yes":
        ending = organising.cancel if tap.how == "cancel" else organising.close_ladder
        return _tools(call, await ending(call.actor, tap.tournament_id))
    hosted = await organising.get(call.actor, tap.tournament_id)
    title, confirmed = wording.title(hosted.tournament.plan), actions.End(hosted.id, tap.how, "yes")
    if tap.how == "cancel":
        text, label = f"Cancel {title}? It will have no winner.", "Cancel the tournament"
    else:
        text, label = f"Close {title}? Whoever is on top wins.", "Close the ladder"
    text += " Its running games are called off, and it does not repeat."
    return Reply(text, [[Button(label, confirmed, "danger"), organiser_message.back(hosted)]])
