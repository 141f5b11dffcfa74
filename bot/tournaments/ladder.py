"""The ladder: newcomers start at the bottom, and whoever beats someone above them takes that rung."""

from msgspec.structs import replace

from bot.tournaments import plans, seats
from bot.tournaments.history import History
from bot.tournaments.model import LadderStep, Round, Tournament, TournamentError, paired

REACH = 3
"""How many of the free players above them a player may choose from."""
REMATCH_SECONDS = plans.DAY
MOST_GAMES = 2000
"""A ladder's season ends once it has had this many."""


def rungs(ladder: Tournament) -> list[int]:
    """The players from the top down. They are worked out afresh, so a corrected result counts in its turn."""
    order = list(range(len(ladder.entrants)))
    for step in ladder.ladder_steps:
        if step.kind == "joined":
            order.remove(step.number)
            order.append(step.number)
            continue
        pairing = ladder.rounds[step.number].pairings[0]
        upper, lower = sorted(pairing.players, key=order.index)
        if pairing.place_of(lower) < pairing.place_of(upper):
            order.remove(lower)
            order.insert(order.index(upper), lower)
    return [player for player in order if not ladder.entrants[player].withdrawn]


def with_step(ladder: Tournament, step: LadderStep) -> Tournament:
    return replace(ladder, ladder_steps=(*ladder.ladder_steps, step))


def opponents(ladder: Tournament, player: int, now: float) -> list[int]:
    """Whom the player may challenge, from the top down. Raises `TournamentError` if it is nobody."""
    if ladder.plan.format != "ladder" or ladder.status != "running" or len(ladder.rounds) >= MOST_GAMES:
        raise TournamentError("Challenges are for a ladder that is running.")
    order = rungs(ladder)
    busy = {each for _, pairing in ladder.pairings() if pairing.result is None for each in pairing.players}
    if player not in order:
        raise TournamentError("Join the ladder first.")
    if player in busy:
        raise TournamentError("Finish your ladder game first.")
    if player == order[0]:
        raise TournamentError("You are at the top, so it is for the others to challenge you.")
    for step in ladder.ladder_steps:
        if step.kind == "decided" and now - step.at < REMATCH_SECONDS:
            met = ladder.rounds[step.number].pairings[0].players
            busy.update(met if player in met else ())
    free = [each for each in order[: order.index(player)] if each not in busy]
    if not free:
        raise TournamentError("Everyone above you is in a game, or has played you in the last day.")
    return free[-REACH:]


def challenge(ladder: Tournament, player: int, opponent: int, now: float) -> Tournament:
    if opponent not in opponents(ladder, player, now):
        raise TournamentError(f"You can challenge only the {REACH} nearest free players above you.")
    pairing = paired(seats.seated((opponent, player), History.of(ladder)))
    deadline = now + plans.round_seconds(ladder.plan, len(ladder.rounds))
    return replace(ladder, rounds=(*ladder.rounds, Round((pairing,), deadline)))
