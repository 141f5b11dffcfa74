"""Acknowledges every interaction at once, runs its handler, and answers whatever happens."""

import asyncio
import functools
import inspect
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, TypeVar

import aiohttp
import discord
from discord import app_commands

from bot import metrics
from bot.model.game import HostedGame
from bot.processes import NoWorkers
from bot.services.errors import BadMove, Refusal
from bot.storage.errors import Repeated, StorageError, Uncertain
from bot.tournaments.model import TournamentError
from bot.ui import actions, ids, places, wording
from bot.ui.admission import MOST_UNANSWERED, TOO_BUSY
from bot.ui.call import Call
from bot.ui.ids import Action, Manner
from bot.ui.places import Interaction
from bot.ui.reply import Button, Reply, lines
from bot.ui.requests import FAILURES, NO_UPLOADS, time_limit
from rules.errors import SetupError

log = logging.getLogger(__name__)

P = ParamSpec("P")
H = TypeVar("H", bound=Callable[[Call, Any], Awaitable[Reply | None]])
Command = app_commands.Command[Any, ..., None]
Work = Callable[[], Awaitable[Reply | None]]
"""A handler with its arguments."""

ACKNOWLEDGE_SECONDS = 3

HANDLERS: dict[type[Action], Callable[[Call, Any], Awaitable[Reply | None]]] = {}


def on_tap(handler: H) -> H:
    """Route to this function the action that its second parameter is annotated with."""
    _, parameter = inspect.signature(handler).parameters.values()
    HANDLERS[parameter.annotation] = handler
    return handler


def command(
    description: str, *, group: app_commands.Group | None = None
) -> Callable[[Callable[Concatenate[Call, P], Awaitable[Reply | None]]], Command]:
    """Make a slash command of a function. Its name and its parameters after `call` are the command's."""

    def declare(handler: Callable[Concatenate[Call, P], Awaitable[Reply | None]]) -> Command:
        @functools.wraps(handler)
        async def callback(interaction: Interaction, /, *arguments: P.args, **options: P.kwargs) -> None:
            call = Call(interaction)
            await _answer(call, lambda: handler(call, *arguments, **options), "new")

        typed: Callable[..., Coroutine[Any, Any, None]] = callback
        return (group or app_commands).command(description=description)(typed)

    return declare


async def run(call: Call, action: Action) -> Reply | None:
    """Do what a tap on this action would."""
    return await HANDLERS[type(action)](call, action)


async def show_progress(call: Call, text: str) -> None:
    """Fill the private reply until the handler's own replaces it."""
    await _send(call, Reply(text), follow_up=False)


async def on_component(interaction: Interaction) -> None:
    data: dict[str, Any] = dict(interaction.data or {})
    action = ids.read(str(data.get("custom_id", "")), data.get("values", ()))
    call = Call(interaction, action)
    if action is None:
        await _answer(call, _unknown, "new")
        return
    manner = action.manner
    if manner != "new" and not call.on_public_message:
        manner = "replace"
    elif manner == "replace":
        manner = "new"
    await _answer(call, lambda: run(call, action), manner)


async def _unknown() -> None:
    raise Refusal("I do not know that button. `/board` shows your game as it is now.")


async def _answer(call: Call, work: Work, manner: Manner) -> None:
    interaction, admission = call.interaction, call.host.admission
    if not admission.is_new(interaction.id) or admission.unanswered >= MOST_UNANSWERED:
        return
    admission.unanswered += 1
    try:
        inherited = interaction.created_at.timestamp() < admission.started_at
        if admission.too_busy_for(interaction.user.id) and not inherited:
            await _turn_away(call)
        else:
            await _handle(call, work, manner, inherited=inherited)
    finally:
        admission.unanswered -= 1


async def _turn_away(call: Call) -> None:
    """Say that the bot is too busy, without deferring first, which would take a second request."""
    interaction = call.interaction
    metrics.INTERACTIONS.labels(interaction.type.name).inc()
    if call.app.clock.wall() - interaction.created_at.timestamp() > ACKNOWLEDGE_SECONDS:
        return  # Discord has given up on it, and trying would only make the next one late too.
    with suppress(*FAILURES):
        async with asyncio.timeout(2 * ACKNOWLEDGE_SECONDS):
            await interaction.response.send_message(TOO_BUSY, ephemeral=True)


async def _handle(call: Call, work: Work, manner: Manner, *, inherited: bool) -> None:
    interaction, admission = call.interaction, call.host.admission
    acknowledging = asyncio.create_task(_acknowledge(call, manner))
    if inherited and await acknowledging is not None:
        return  # An earlier process may have played or refused it, and that answer has to stay true.
    await asyncio.wait([acknowledging], timeout=ACKNOWLEDGE_SECONDS)
    reply: Reply | None
    follow_up = manner == "quiet"
    try:
        admission.spend(interaction.user.id, tap=interaction.type is discord.InteractionType.component)
        with admission.handling(interaction.user.id):
            reply = await _with_text_board(call, await work())
    except Repeated:
        reply = None
    except Exception as error:
        reply, follow_up = _explained(error), manner != "new"
    if isinstance(await acknowledging, discord.NotFound):
        return  # After any other failure, it may be only Discord's answer that was lost.
    if reply:
        await _send(call, reply, follow_up=follow_up)
    with suppress(Refusal, StorageError):
        await _deliver_as_guest(call)
        if call.watched:
            await _report_missing_board(call, call.watched)


async def _with_text_board(call: Call, reply: Reply | None) -> Reply | None:
    """The one place where a private reply gets its text board."""
    with suppress(StorageError):  # A move may have been stored, so this must not read as a failure.
        if reply and reply.words and (await call.app.preferences.of(call.actor.id)).text_boards:
            return reply.with_words()
    return reply


async def _deliver_as_guest(call: Call) -> None:
    """Where Parlor is a guest, post the boards that are owed there with this interaction's token."""
    place = call.actor.place
    if not place.can_post and not call.posting_problem:
        call.host.messenger.tokens.lend_for_posts(place.channel_id, call.interaction)
        await call.app.delivery.resume_in(place.channel_id)


async def _report_missing_board(call: Call, changed: HostedGame) -> None:
    game = await call.app.delivery.first_try(changed)
    if game.obstacle:
        await _send(call, Reply(places.obstacle_note(game.table, game.obstacle)), follow_up=True)


async def _acknowledge(call: Call, manner: Manner) -> Exception | None:
    """Gives the failure, if any, and does not raise it: a move's board may be the only answer."""
    interaction, new = call.interaction, manner == "new"
    metrics.INTERACTIONS.labels(interaction.type.name).inc()
    try:
        async with asyncio.timeout(2 * ACKNOWLEDGE_SECONDS):
            with metrics.ACKNOWLEDGEMENT.time():
                await _reconnecting(lambda: interaction.response.defer(ephemeral=new, thinking=new))
    except FAILURES as error:
        log.warning("An interaction could not be acknowledged: %r", error)
        return error
    if manner == "quiet" and interaction.message:
        call.host.messenger.tokens.lend_for_edits(interaction.message.id, interaction)
    return None


async def _reconnecting(request: Callable[[], Awaitable[object]]) -> None:
    """discord.py gives up when a connection breaks, as an idle one may just when it is used again."""
    try:
        await request()
    except aiohttp.ClientConnectionError:
        await request()


def _explained(error: Exception) -> Reply:
    match error:
        case BadMove(table=table) if table:
            buttons = [
                Button("Show my moves", actions.OpenPanel(table.id), "primary"),
                Button("How to type moves", actions.Rules(table.setup.slug, "notation")),
            ]
            return Reply(f"{wording.told(str(error), table)}\n-# {table.title}", [buttons])
        case Refusal():
            return Reply(wording.told(str(error), error.table))
        case SetupError() | TournamentError():
            return Reply(str(error))
        case NoWorkers():
            log.error("No worker process can be started: %s", error)
            return Reply(TOO_BUSY)
        case Uncertain():
            log.error("The database was lost during a commit: %s", error)
            return Reply(
                "I lost my database while saving that, so I cannot tell whether it counted. "
                "No clock runs meanwhile. In a moment, `/board` will show where your game stands."
            )
        case StorageError():
            log.error("The database did not take a change: %s", error)
            return Reply("I could not save that, so nothing has changed. Please try again in a moment.")
    log.error("An interaction failed", exc_info=error)
    return Reply(
        "Something went wrong on my side, and it has been logged. `/board` shows where your game stands."
    )


async def _send(call: Call, reply: Reply, *, follow_up: bool) -> None:
    interaction, commands = call.interaction, call.host.command_sync.ids

    async def send(message: Reply) -> None:
        async with time_limit():
            if follow_up:
                await _reconnecting(
                    lambda: interaction.followup.send(**message.for_sending(commands), ephemeral=True)
                )
            else:
                await _reconnecting(
                    lambda: interaction.edit_original_response(**message.for_editing(commands))
                )

    try:
        try:
            await send(reply)
        except discord.HTTPException as error:
            if error.status not in (400, 403, 413):
                raise
            await send(_simpler(reply, error))
    except FAILURES as error:
        log.warning("A private reply was lost: %r", error)


def _simpler(reply: Reply, error: discord.HTTPException) -> Reply:
    """What to send when Discord has rejected a reply."""
    if error.code == NO_UPLOADS and reply.words:
        return reply.without_files()
    if error.code == NO_UPLOADS:
        return Reply("Discord lets nobody upload files on this server. Ask me again in a direct message.")
    if not error.code and error.status == 403:
        return reply  # That comes from Cloudflare, and passes.
    log.error("Discord rejected a reply, so it goes as plain text: %s", error)
    return Reply(lines("Discord would not show all of this. `/board text:True` may help.", reply.content))
