"""What tournaments, their rounds and their players are called."""

from collections import Counter

from bot.tournaments.model import Format, Plan, Tournament

FORMATS: dict[Format, str] = {
    "swiss": "Swiss",
    "round_robin": "Round robin",
    "knockout": "Knockout",
    "ladder": "Ladder",
}
TIE_BREAKS: dict[Format, str] = {"swiss": "Buchholz", "round_robin": "Sonneborn–Berger"}
_LAST_ROUNDS = {1: "Final", 2: "Semi-finals", 4: "Quarter-finals"}


def title(plan: Plan) -> str:
    """The organiser's name for it, or one such as "Volcano Swiss"."""
    game = plan.games[0].rules.info.title if len(plan.games) == 1 else "Arcade"
    return plan.name or f"{game} {FORMATS[plan.format]}"


def round_name(tournament: Tournament, index: int) -> str:
    if tournament.plan.format == "ladder":
        return f"Challenge {index + 1}"
    if tournament.plan.format != "knockout":
        return f"Round {index + 1} of {tournament.total_rounds}"
    if tournament.plan.table_size == 2:
        tables = len(tournament.rounds[0].pairings) >> index
        return _LAST_ROUNDS.get(tables, f"Round of {2 * tables}")
    final = index < len(tournament.rounds) and len(tournament.rounds[index].pairings) == 1
    return _LAST_ROUNDS[1] if final else f"Round {index + 1}"


def players(tournament: Tournament) -> list[str]:
    """By player. No two are alike: namesakes get their usernames, and the anonymous their seeds."""
    uses = Counter(entrant.name.casefold() for entrant in tournament.entrants)
    names = []
    for player, entrant in enumerate(tournament.entrants):
        if entrant.user_id is None:
            names.append(f"Anonymous {player + 1}")
        elif uses[entrant.name.casefold()] > 1:
            names.append(f"{entrant.name} ({entrant.username})")
        else:
            names.append(entrant.name)
    return names
