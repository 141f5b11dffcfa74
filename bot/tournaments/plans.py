"""Which plans can be played, and the limits and times that follow from one."""

from itertools import product

from msgspec.structs import replace

from bot.model.setup import Pace
from bot.tournaments.model import GameChoice, Plan, TournamentError
from rules.errors import SetupError
from rules.match import Match

MINUTE, HOUR, DAY = 60, 3600, 86400

MOST_ENTRANTS = 256
MOST_IN_ROUND_ROBIN = 24
MOST_ROUNDS = 25
"""Of a Swiss; it is also the most games that a plan can rotate through."""
LONGEST_NAME = 60
FURTHEST_START_DAYS = 366
CHECK_IN_SECONDS = 10 * MINUTE
_SLOWER: dict[Pace, int] = {"three_days": 2, "weekly": 4}
"""How many times as long as a daily round one at these paces may last."""


def check(plan: Plan, now: float) -> None:
    """Raise `TournamentError` with the cause if the plan cannot be played. `now` is the Unix time."""
    if not 1 <= len(plan.games) <= MOST_ROUNDS:
        raise TournamentError(f"A tournament needs from 1 to {MOST_ROUNDS} games. Pick a game.")
    if len(plan.name) > LONGEST_NAME:
        raise TournamentError(f"A tournament's name can have at most {LONGEST_NAME} characters.")
    if plan.rounds is not None and not 1 <= plan.rounds <= MOST_ROUNDS:
        raise TournamentError(f"A Swiss has from 1 to {MOST_ROUNDS} rounds.")
    if plan.pace == "none":
        raise TournamentError("A tournament needs a clock, or one absent player would stop it.")
    if plan.table_size < 2:
        raise TournamentError("A tournament's tables need at least 2 players.")
    if plan.format == "ladder" and plan.table_size != 2:
        raise TournamentError(f"A ladder's games are for 2 players, not {plan.table_size}.")
    if plan.format == "ladder" and plan.live:
        raise TournamentError("A ladder cannot be live, since a challenge may come while you sleep.")
    for game in plan.games:
        if reason := misfit(game, plan.table_size, live=plan.live):
            raise TournamentError(reason)
    if plan.first_start < now:
        raise TournamentError("That start time has passed. Pick a later one.")
    if plan.first_start > now + FURTHEST_START_DAYS * DAY:
        raise TournamentError("A tournament has to start within a year.")


def misfit(game: GameChoice, players: int, *, live: bool) -> str | None:
    """Why the game cannot be played in a tournament by this many; None if it can."""
    try:
        match = Match.start(game.rules, players, game.options, seed=0)
    except SetupError as error:
        return str(error)
    rules, title = match.game, match.game.info.title
    timer = rules.timer(match.state)
    if rules.cooperative(match.state):
        return f"With these options everyone in {title} wins or loses together. Change its options."
    if not live and (rules.live(match.state) or (timer and timer.seconds < DAY)):
        return f"With these options {title} needs everyone there at once. Change them, or play live."
    return None


def fitted(game: GameChoice, players: int, *, live: bool) -> GameChoice:
    """The game with as few options changed as make it fit; unchanged if nothing would."""
    info = game.rules.info
    if players not in info.players or not misfit(game, players, live=live):
        return game
    chosen, keys = info.settle(game.options), [option.key for option in info.options]
    every = [dict(zip(keys, values, strict=True)) for values in product(*(o.offered for o in info.options))]
    every.sort(key=lambda options: sum(options[key] != chosen[key] for key in keys))
    candidates = (replace(game, options=options) for options in every)
    return next((each for each in candidates if not misfit(each, players, live=live)), game)


def playable_sizes(plan: Plan, round_index: int) -> list[int]:
    """The numbers of players, up to the plan's, that a round's game can seat; the smallest first."""
    game = plan.game_for(round_index)
    return [size for size in range(2, plan.table_size + 1) if not misfit(game, size, live=plan.live)]


def fewest_entrants(plan: Plan) -> int:
    if plan.format == "ladder":
        return 0
    return max(playable_sizes(plan, index)[0] for index in range(len(plan.games)))


def most_entrants(plan: Plan) -> int:
    return MOST_IN_ROUND_ROBIN if plan.format == "round_robin" else MOST_ENTRANTS


def round_seconds(plan: Plan, round_index: int) -> int:
    """Live, four times the game's usual length. Daily, a day for each minute of it, from 14 to 60 days."""
    minutes = plan.game_for(round_index).rules.info.minutes
    if plan.live:
        return max(30, 4 * minutes) * MINUTE
    return min(max(14, minutes), 60) * DAY * _SLOWER.get(plan.pace, 1)


def break_seconds(plan: Plan) -> int:
    """Between rounds, in which players can leave and the organiser can correct a result."""
    return 2 * MINUTE if plan.live else HOUR


def warning_seconds(plan: Plan) -> int:
    """How long before a round's deadline its players are told."""
    return 10 * MINUTE if plan.live else 2 * DAY


def extension_seconds(plan: Plan) -> int:
    return 30 * MINUTE if plan.live else 7 * DAY
