"""Signing up, checking in, and withdrawing."""

from msgspec.structs import replace

from bot.tournaments import ladder, plans, results
from bot.tournaments.model import Entrant, LadderStep, Tournament, TournamentError, Withdrawal
from rules.kit.tuples import drop

_OVER = "This tournament is over."


def takes_entries(tournament: Tournament) -> bool:
    """A Swiss and a ladder take newcomers after the start too."""
    return tournament.before_start or (tournament.open and tournament.plan.format in ("swiss", "ladder"))


def join(tournament: Tournament, entrant: Entrant) -> Tournament:
    """Sign up, check in, or come back after withdrawing: whichever is open to this person."""
    assert entrant.user_id is not None
    if not tournament.open:
        raise TournamentError(_OVER)
    player = tournament.player_of(entrant.user_id)
    entrant = replace(entrant, checked_in=tournament.status == "check_in")
    if player is None:
        if not takes_entries(tournament):
            raise TournamentError(
                "This tournament has started, and its pairings leave no room for a newcomer."
            )
        _check_room(tournament)
        player = len(tournament.entrants)
        tournament = replace(tournament, entrants=(*tournament.entrants, entrant))
    else:
        _check_may_return(tournament, player)
        tournament = tournament.with_entrant(
            player, name=entrant.name, checked_in=entrant.checked_in, withdrawn=None
        )
    if tournament.plan.format == "ladder" and tournament.status == "running":
        return ladder.with_step(tournament, LadderStep("joined", player))
    return tournament


def _check_room(tournament: Tournament) -> None:
    most = plans.most_entrants(tournament.plan)
    if len(tournament.active) >= most:
        raise TournamentError(f"This tournament is full: it takes {most} players.")


def _check_may_return(tournament: Tournament, player: int) -> None:
    entrant = tournament.entrants[player]
    if entrant.withdrawn is None:
        if tournament.status != "check_in":
            raise TournamentError("You are in this tournament already.")
        if entrant.checked_in:
            raise TournamentError("You have checked in already.")
        return
    if entrant.withdrawn == "removed":
        raise TournamentError("The organiser has withdrawn you from this tournament.")
    if tournament.plan.format == "knockout":
        raise TournamentError("Nobody can come back into a knockout.")
    _check_room(tournament)


def withdraw(tournament: Tournament, player: int, why: Withdrawal, now: float) -> Tournament:
    """They forfeit a game that they are in, keep their results, and are paired no more."""
    if not tournament.open:
        raise TournamentError(_OVER)
    if tournament.before_start and why != "removed":
        return replace(tournament, entrants=drop(tournament.entrants, player))
    tournament = tournament.with_entrant(player, withdrawn=why)
    slot = tournament.undecided_slot(player)
    return results.leave_game(tournament, slot, player, now) if slot else tournament


def forget(tournament: Tournament, user_id: int, now: float) -> Tournament:
    """With no trace of the person. Their results stay, so that everyone else's still add up."""
    player = tournament.player_of(user_id)
    if player is None:
        return tournament
    if tournament.open:
        tournament = withdraw(tournament, player, "deleted", now)
    if tournament.player_of(user_id) is None:
        return tournament
    return tournament.with_entrant(player, user_id=None, name="", username="")
