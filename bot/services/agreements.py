"""Resigning, and what the table has to agree on: draws and take-backs."""

from typing import Any, Literal

from msgspec.structs import replace

from bot.model.game import HostedGame
from bot.model.table import Proposal, Table, request_post
from bot.services.actor import Actor
from bot.services.errors import Refusal, refusing
from bot.services.games import Games
from bot.services.history import History
from rules.kit.prose import listing
from rules.match import Match
from rules.step import who

UNDO_REACH = 300
"""How many log entries a take-back may go back."""
OUT = "You are out of this game, so that is for the others to decide."


def resigned(game: HostedGame, seat: int, reason: str = "") -> tuple[Table, Match[Any]]:
    """The game after a seat resigns. A computer plays it on; if no person is left, the game ends."""
    table = game.table.with_seat(seat, computer="easy").with_seat_clock(seat, covered=False)
    match = game.match if seat in game.match.resigned else game.match.resign(seat, reason)
    if not match.outcome and deserted(HostedGame(table, match)):
        winners = () if match.game.cooperative(match.state) else match.contenders
        match = match.ended("No person is left in the game.", winners)
    offer = None if table.offer and table.offer.seat == seat else table.offer
    return replace(table, offer=offer), match


def deserted(game: HostedGame) -> bool:
    return not (game.away or any(each.present for each in game.table.seats))


def check_may_resign(actor: Actor, game: HostedGame) -> int:
    seat = actor.seat_in(game)
    if seat in game.match.resigned:
        raise Refusal(f"You have already resigned from {game.table.title}.")
    return seat


def check_all_here(game: HostedGame) -> None:
    if len(game.away) == 1:
        raise Refusal(f"A draw needs everyone, and {who(game.away[0])} is away.", game.table)
    if game.away:
        raise Refusal(f"A draw needs everyone, and {listing(map(who, game.away))} are away.", game.table)


class Agreements:
    def __init__(self, games: Games, history: History) -> None:
        self._games, self._history = games, history

    async def resign(self, actor: Actor, table_id: int) -> HostedGame:
        async with self._games.locked(table_id, actor) as game:
            seat = check_may_resign(actor, game)
            return await self._games.commit(game, *resigned(game, seat), actor=actor, mover=seat)

    async def claim(self, actor: Actor, table_id: int) -> HostedGame:
        """End a game whose position has come up for the third time."""
        async with self._games.locked(table_id, actor) as game:
            seat = actor.playing_in(game)
            with refusing(game.table):
                match = game.match.claimed(seat)
            return await self._games.commit(game, game.table, match, actor=actor, mover=seat)

    async def propose(self, actor: Actor, table_id: int, kind: Literal["draw", "undo"]) -> HostedGame:
        """Ask for a draw or a take-back. Computers always agree, so against them it happens at once."""
        async with self._games.locked(table_id, actor) as game:
            seat, table, position = actor.playing_in(game), game.table, game.match.position
            if game.voters and seat not in game.voters:
                raise Refusal(OUT)
            if kind == "draw":
                check_all_here(game)
            if table.proposal and table.proposal.kind == kind == "draw":
                return await self._agree(actor, game, table, table.proposal, seat)
            if table.proposal:
                raise Refusal("The table is still deciding on the last request. See the board.")
            if kind == "undo":
                await self._undone(game, seat)
            if table.seats[seat].history.proposed_at == position:
                raise Refusal(
                    "You have already asked in this position. You can ask again after the next move."
                )
            if others := [at for at in game.voters if at != seat]:
                table = request_post(table, others)
            table = table.with_seat_history(seat, proposed_at=position)
            return await self._agree(actor, game, table, Proposal(kind, position, ()), seat)

    async def answer(self, actor: Actor, table_id: int, key: str, *, agree: bool) -> HostedGame:
        async with self._games.locked(table_id, actor) as game:
            seat, table, proposal = actor.playing_in(game), game.table, game.table.proposal
            if proposal is None or proposal.key != key:
                raise Refusal("That request has been settled or has lapsed.")
            if seat not in (*game.voters, *proposal.agreed):
                raise Refusal(OUT)
            if agree:
                return await self._agree(actor, game, table, proposal, seat)
            asker = proposal.agreed[0]
            match = game.match.noted(_REFUSALS[proposal.kind, seat == asker].format(who(seat)))
            table = replace(request_post(table, {asker} - {seat}), proposal=None)
            table = table.with_seat_history(asker, proposed_at=match.position)
            return await self._games.commit(game, table, match, actor=actor)

    async def _agree(
        self, actor: Actor, game: HostedGame, table: Table, proposal: Proposal, seat: int
    ) -> HostedGame:
        if seat in proposal.agreed:
            raise Refusal("You have agreed already. The others have yet to answer.")
        proposal = replace(proposal, agreed=(*proposal.agreed, seat))
        if not set(game.voters) <= set(proposal.agreed):
            return await self._games.commit(game, replace(table, proposal=proposal), actor=actor)
        table = replace(table, proposal=None)
        if proposal.kind == "draw":
            winners = game.match.game.agreed_winners(game.match.state)
            match = game.match.ended("The players agree to end the game.", winners)
        else:
            match = await self._undone(game, proposal.agreed[0])
            table = replace(table, assisted=table.assisted or match.players == 1 or bool(game.away))
        return await self._games.commit(game, table, match, actor=actor, mover=seat)

    async def _undone(self, game: HostedGame, seat: int) -> Match[Any]:
        recent = await self._history.match_since(game, game.match.position - UNDO_REACH)
        with refusing(game.table):
            match = recent.undo(seat)
        back_to = match.log[-1].back_to or 0
        for at, other in enumerate(game.table.seats):
            if (at in game.away or other.anonymous) and other.history.last_step > back_to:
                raise Refusal(
                    f"That would take back a move of {who(at)}'s, who is not here to agree.", game.table
                )
        return match


_REFUSALS = {
    ("draw", False): "{} declines the draw.",
    ("draw", True): "{} withdraws the draw.",
    ("undo", False): "{} declines the take-back.",
    ("undo", True): "{} withdraws the take-back.",
}
"""By the kind of request, and whether it is the asker who says no."""
