"""Acknowledges every interaction at once, runs its handler, and answers whatever happens."""

import asyncio
import inspect
import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

import aiohttp
import discord
import msgspec

from bot import metrics
from bot.manager.errors import BadMove, Refusal, WhichGame
from bot.storage.database import NotSaved
from bot.storage.tables import Repeated
from bot.ui import menus, wording
from bot.ui.call import Call, Interaction
from bot.ui.outlet import FAILURES, REQUEST_SECONDS
from bot.ui.reply import Button, Reply, action_id
from rules.errors import SetupError
from rules.kit.prose import count

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[Reply | None]]
H = TypeVar("H", bound=Handler)

Manner = Literal["quiet", "replace", "new"]
"""How a tap is answered. `quiet`: the public message changes, and a reply is a private follow-up.
`replace`: a private message gives way to the reply. `new`: the reply is a private message of its own."""

ACKNOWLEDGE_SECONDS = 3


@dataclass(frozen=True)
class Action:
    handler: Handler
    manner: Manner
    parameters: tuple[inspect.Parameter, ...]

    def arguments(self, texts: list[str]) -> list[Any]:
        """A component's id comes from outside, so each part is checked against the handler's types."""
        required = sum(each.default is inspect.Parameter.empty for each in self.parameters)
        if not required <= len(texts) <= len(self.parameters):
            raise msgspec.ValidationError("wrong number of parts")
        return [
            msgspec.convert(text, each.annotation, strict=False)
            for text, each in zip(texts, self.parameters, strict=False)
        ]


ACTIONS: dict[str, Action] = {}


def action(name: str, manner: Manner = "replace") -> Callable[[H], H]:
    """Route the components whose id starts with `name`. Posted buttons live for ever: never change an id."""

    def register(handler: H) -> H:
        ACTIONS[name] = Action(handler, manner, tuple(inspect.signature(handler).parameters.values())[1:])
        return handler

    return register


async def on_component(interaction: Interaction) -> None:
    data: dict[str, Any] = dict(interaction.data or {})
    name, *texts = str(data.get("custom_id", "")).partition("#")[0].split(":")
    try:
        known = ACTIONS[name]
        arguments = known.arguments([*texts, *data.get("values", ())])
    except (KeyError, msgspec.ValidationError):
        await answer(interaction, _unknown)
        return
    private = interaction.message is not None and interaction.message.flags.ephemeral
    manner: Manner = "new" if known.manner == "replace" and not private else known.manner
    await answer(interaction, lambda call: known.handler(call, *arguments), manner=manner)


async def _unknown(call: Call) -> None:
    raise Refusal("I do not know that button. `/board` shows your game as it is now.")


async def answer(
    interaction: Interaction,
    handler: Callable[[Call], Awaitable[Reply | None]],
    *,
    manner: Manner = "new",
    then: str = "board",
) -> None:
    """`then` is the action that goes on from here, should the person first have to pick a game."""
    call = Call(interaction)
    if not call.host.arrivals.is_new(interaction.id):
        return
    acknowledging = asyncio.create_task(_acknowledge(call, manner))
    inherited = interaction.created_at.timestamp() < call.host.arrivals.since
    if inherited and await acknowledging is not None:
        return  # An earlier process may have played or refused it, and that answer has to stay true.
    await asyncio.wait([acknowledging], timeout=ACKNOWLEDGE_SECONDS)
    reply: Reply | None
    refused = False
    try:
        _check_quota(call)
        reply = await handler(call)
    except Repeated:
        reply = None
    except Exception as error:
        reply, refused = _explained(error, then), True
    expired = isinstance(await acknowledging, discord.NotFound)
    if reply and not expired:  # After any other failure, it may be only Discord's answer that was lost.
        await _send(interaction, reply, follow_up=manner == "quiet" or (refused and manner == "replace"))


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
    if manner == "quiet" and interaction.message and not interaction.message.flags.ephemeral:
        call.host.outlet.lend(interaction.message.id, interaction)
    return None


async def _reconnecting(request: Callable[[], Awaitable[object]]) -> None:
    """discord.py gives up when a connection breaks, as an idle one may just when it is used again."""
    try:
        await request()
    except aiohttp.ClientConnectionError:
        await request()


def _check_quota(call: Call) -> None:
    tap = call.interaction.type is discord.InteractionType.component
    quota, what = (call.host.tap_quota, "tap") if tap else (call.host.command_quota, "command")
    if wait := quota.spend(call.interaction.user.id):
        limit = count(quota.per_minute, what)
        raise Refusal(
            f"That is over the limit of {limit} a minute. Try again in {count(math.ceil(wait), 'second')}."
        )


def _explained(error: Exception, then: str) -> Reply:
    match error:
        case BadMove(table=table) if table:
            buttons = [Button("Show my moves", action_id("panel", table.id), "primary")]
            buttons.append(menus.rules_button(table.slug, "Notation", "How to type moves"))
            return Reply(f"{wording.told(str(error), table)}\n-# {table.title}", [buttons])
        case Refusal():
            return Reply(wording.told(str(error), error.table))
        case SetupError():
            return Reply(str(error))
        case WhichGame():
            return menus.which_game(error.sittings, then)
        case NotSaved():
            log.error("The database did not take a change: %s", error)
            return Reply("I could not save that, so nothing has changed. Please try again in a moment.")
    log.error("An interaction failed", exc_info=error)
    return Reply(
        "Something went wrong on my side, and it has been logged. `/board` shows where your game stands."
    )


async def _send(interaction: Interaction, reply: Reply, *, follow_up: bool) -> None:
    async def send(message: Reply) -> None:
        async with asyncio.timeout(REQUEST_SECONDS):
            if follow_up:
                await _reconnecting(
                    lambda: interaction.followup.send(**message.for_sending(), ephemeral=True)
                )
            else:
                await _reconnecting(lambda: interaction.edit_original_response(**message.for_editing()))

    try:
        try:
            await send(reply)
        except discord.HTTPException as error:
            if error.status not in (400, 403, 413):
                raise
            log.error("Discord rejected a reply, so it goes as plain text: %s", error)
            await send(
                Reply(f"Discord would not show all of this. `/board text:True` may help.\n{reply.content}")
            )
    except FAILURES as error:
        log.warning("A private reply was lost: %r", error)
