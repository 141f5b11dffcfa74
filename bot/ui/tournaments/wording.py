"""The sentences that several of a tournament's messages share."""

from collections.abc import Sequence

from bot.tournaments import names, plans, standings
from bot.tournaments.hosted import Trophy
from bot.tournaments.model import Pairing, Plan, Repeat, Tournament
from bot.ui.lobby_message import PACES
from bot.ui.wording import literal, moment, option_set
from rules.kit.prose import count, listing

REPEATS: dict[Repeat, str] = {"never": "Once", "weekly": "Every week", "monthly": "Every month"}
PLACES = {1: "🥇 First", 2: "🥈 Second", 3: "🥉 Third"}
MOST_GAMES_NAMED = 4
MOST_WINNERS_NAMED = 4


def title(plan: Plan) -> str:
    return f"**{literal(plan.name) if plan.name else names.title(plan)}**"


def players(tournament: Tournament) -> list[str]:
    return [literal(name) for name in names.players(tournament)]


def date(unix_time: float) -> str:
    """Discord shows it in each reader's own zone."""
    return f"<t:{int(unix_time)}:f> ({moment(unix_time)})"


def duration(seconds: int) -> str:
    if seconds % plans.DAY == 0:
        return count(seconds // plans.DAY, "day")
    if seconds % plans.HOUR == 0:
        return count(seconds // plans.HOUR, "hour")
    return count(seconds // plans.MINUTE, "minute")


def summary(plan: Plan) -> str:
    """The games, format and pace on one line."""
    parts = [_games(plan), names.FORMATS[plan.format]]
    if plan.table_size > 2:
        parts.append(f"tables of {plan.table_size}")
    if plan.format == "swiss" and plan.rounds:
        parts.append(count(plan.rounds, "round"))
    parts.append(PACES[plan.pace])
    if plan.repeat != "never":
        parts.append(REPEATS[plan.repeat].lower())
    return " · ".join(part for part in parts if part)


def _games(plan: Plan) -> str:
    if len(plan.games) > MOST_GAMES_NAMED:
        return f"{len(plan.games)} games in turn"
    return ", then ".join(game_with_options(plan, index) for index in range(len(plan.games)))


def game_with_options(plan: Plan, round_index: int) -> str:
    """The title of a round's game, with the options that are not the usual ones."""
    game = plan.game_for(round_index)
    info, values = game.rules.info, game.rules.info.settle(game.options)
    changed = [option_set(o, values[o.key]) for o in info.options if values[o.key] != o.offered[0]]
    return f"{info.title} ({', '.join(changed)})" if changed else info.title


def result(tournament: Tournament, pairing: Pairing, called: Sequence[str]) -> str:
    """The players in seat order, each with their points once there is a result."""
    if pairing.is_bye:
        return f"{called[pairing.players[0]]} has a bye"
    if pairing.result is None:
        return " v ".join(called[player] for player in pairing.players)
    parts = []
    for player in pairing.players:
        points = standings.number(standings.points_for(pairing, player, tournament.plan.table_size))
        parts.append(f"{called[player]} {'forfeits' if player in pairing.result.forfeits else points}")
    return " v ".join(parts)


def trophy_line(trophy: Trophy) -> str:
    tournament = trophy.hosted.tournament
    day = f"<t:{int(tournament.starts_at)}:D>"
    return f"{PLACES[trophy.rank]} in {title(tournament.plan)}, {day}"


def outcome(tournament: Tournament, called: Sequence[str]) -> str:
    """How a tournament that is over ended."""
    if tournament.too_few:
        return f"It is called off, since it needed {count(plans.fewest_entrants(tournament.plan), 'player')}."
    if tournament.status == "cancelled":
        return "The organiser has cancelled it."
    winners = [called[row.player] for row in standings.podium(tournament) if row.rank == 1]
    if len(winners) > MOST_WINNERS_NAMED:
        return f"{len(winners)} players share first place."
    if len(winners) > 1:
        return f"{listing(winners)} share first place!"
    return f"{winners[0]} wins!" if winners else "It has no winner."
