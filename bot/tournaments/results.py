"""Results: from games, from withdrawals, and from the organiser."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.tournaments import knockout, ladder, plans, rounds
from bot.tournaments.model import (
    LadderStep,
    Pairing,
    Result,
    Slot,
    Source,
    Tournament,
    TournamentError,
    walkover,
)


def game_started(tournament: Tournament, slot: Slot, game_id: int) -> Tournament:
    """A pairing takes one game only."""
    if tournament.status != "running" or not tournament.pairing(slot).needs_game:
        raise TournamentError("That pairing needs no game.")
    return tournament.with_pairing(slot, game_id=game_id, game_running=True)


def game_ended(
    tournament: Tournament, slot: Slot, game_id: int, places: Sequence[int], absent: Sequence[int], now: float
) -> Tournament:
    """Count a game's result, unless the pairing has one. Players who were `absent` are withdrawn."""
    pairing = tournament.pairing(slot)
    if pairing.game_id != game_id:
        return tournament
    tournament = tournament.with_pairing(slot, game_running=False)
    if pairing.result or tournament.status != "running":
        return tournament
    for player in absent:
        tournament = tournament.with_entrant(
            player, withdrawn=tournament.entrants[player].withdrawn or "absent"
        )
    source: Source = "time_limit" if now >= tournament.rounds[slot.round].deadline else "game"
    result = _result(pairing.players, places, {*absent, *pairing.left}, source)
    drawn = result.places == (1, 1) and not result.forfeits and source == "game"
    if drawn and tournament.plan.format == "knockout" and pairing.drawn_game_id is None:
        return _replayed(tournament, slot, now)
    return _decided(tournament, slot, result, now)


def _replayed(tournament: Tournament, slot: Slot, now: float) -> Tournament:
    """The players change seats, and the round gets the time for another game."""
    pairing, deadline = tournament.pairing(slot), now + plans.round_seconds(tournament.plan, slot.round)
    if deadline > tournament.rounds[slot.round].deadline:
        tournament = tournament.with_round(slot.round, deadline=deadline, warned=False)
    return tournament.with_pairing(
        slot, players=pairing.players[::-1], game_id=None, drawn_game_id=pairing.game_id
    )


def leave_game(tournament: Tournament, slot: Slot, player: int, now: float) -> Tournament:
    """A game under way gives the result itself once the player's seat has resigned, unless all have left."""
    pairing = tournament.pairing(slot)
    left = tuple(each for each in pairing.players if each == player or each in pairing.left)
    tournament, staying = tournament.with_pairing(slot, left=left), len(pairing.players) - len(left)
    if staying == 0 or (staying == 1 and pairing.game_id is None):
        return _decided(tournament, slot, walkover(pairing.players, left), now)
    return tournament


def correctable(tournament: Tournament, slot: Slot, order: Sequence[Sequence[int]]) -> Pairing:
    """The pairing, if it can take a result that puts its players in this order."""
    if tournament.status not in ("running", "finished"):
        raise TournamentError("This tournament has no results to correct.")
    pairing = dict(tournament.pairings()).get(slot)
    if pairing is None or len(pairing.players) < 2:
        raise TournamentError("There is no such game in this tournament.")
    placed = [player for place in order for player in place]
    if len(set(placed)) < len(placed) or not set(placed) <= set(pairing.players):
        raise TournamentError("A result can place only the game's own players, each once.")
    return pairing


def correct(tournament: Tournament, slot: Slot, order: Sequence[Sequence[int]], now: float) -> Tournament:
    """The organiser's result, for a game that is over or still running. Later pairings stand.

    `order` has the players in each place. Those whom it leaves out forfeit.
    """
    pairing = correctable(tournament, slot, order)
    placed = {player: place for place, players in enumerate(order) for player in players}
    places = [placed.get(player, 0) for player in pairing.players]
    result = _result(pairing.players, places, set(pairing.players) - placed.keys(), "organiser")
    if tournament.plan.format == "knockout" and slot.round < len(tournament.rounds) - 1:
        round_, plan = tournament.rounds[slot.round], tournament.plan
        before, after = (
            knockout.going_through(plan, round_, each) for each in (pairing, replace(pairing, result=result))
        )
        if set(before) != set(after):
            raise TournamentError("The next round has begun, so who went through can no longer be changed.")
    if pairing.result:
        return tournament.with_pairing(slot, result=result)
    return _decided(tournament, slot, result, now)


def _result(players: Sequence[int], places: Sequence[int], forfeits: set[int], source: Source) -> Result:
    """With forfeits last, and the places counted as in 1, 2, 2, 4."""
    keys = [
        (1, 0) if player in forfeits else (0, place) for player, place in zip(players, places, strict=True)
    ]
    counted = tuple(1 + sum(other < key for other in keys) for key in keys)
    return Result(counted, tuple(player for player in players if player in forfeits), source)


def _decided(tournament: Tournament, slot: Slot, result: Result, now: float) -> Tournament:
    tournament = tournament.with_pairing(slot, result=result)
    if tournament.plan.format == "ladder":
        return ladder.with_step(tournament, LadderStep("decided", slot.round, now))
    return rounds.closed_if_complete(tournament, now)
