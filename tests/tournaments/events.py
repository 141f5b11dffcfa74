"""Tournaments for tests. Player 0 is the top seed, and user ids are 100 higher than players."""

from bot.tournaments import entries, results, rounds, standings
from bot.tournaments.model import Entrant, GameChoice, Plan, Slot

NOW = rounds.Now(0, 0)


def plan(format_="swiss", size=2, game="martian-chess", **more):
    return Plan((GameChoice(game),), format_, size, **{"pace": "daily", "first_start": 10_000, **more})


def entrant(player):
    return Entrant(100 + player, f"P{player}", f"p{player}")


def signed_up(players, *args, seed=1, **more):
    tournament = rounds.create(plan(*args, **more), seed, 0)
    for player in range(players):
        tournament = entries.join(tournament, entrant(player))
    return tournament


def started(players, *args, **more):
    return next_round(signed_up(players, *args, **more))


def next_round(tournament):
    return rounds.hurry(tournament, NOW, {100 + player: -player for player in range(300)})


def groups(tournament):
    return [set(pairing.players) for pairing in tournament.rounds[-1].pairings]


def with_game(tournament, slot):
    pairing = tournament.pairing(slot)
    game_id = (pairing.drawn_game_id or 0) + 1000 * slot.round + slot.table + 1
    return tournament if pairing.game_id else results.game_started(tournament, slot, game_id)


def finish(tournament, player, place=lambda player: player, absent=(), now=0):
    """End the game that the player is in. By default the higher seeds finish higher."""
    slot = tournament.undecided_slot(player)
    tournament = with_game(tournament, slot)
    pairing = tournament.pairing(slot)
    places = [place(each) for each in pairing.players]
    return results.game_ended(tournament, slot, pairing.game_id, places, absent, now)


def finish_round(tournament, place=lambda player: player):
    index = len(tournament.rounds) - 1
    for table in range(len(tournament.rounds[-1].pairings)):
        while (pairing := tournament.pairing(Slot(index, table))).result is None:
            tournament = finish(tournament, pairing.players[0], place)
    return tournament


def finish_all(tournament, place=lambda player: player):
    while (tournament := finish_round(tournament, place)).open:
        if not (tournament := next_round(tournament)).open:
            break
    return tournament


def rows(tournament):
    return {row.player: row for row in standings.standings(tournament)}


def ranks(tournament):
    return [row.rank for _, row in sorted(rows(tournament).items())]
