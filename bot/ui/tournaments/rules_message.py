"""A tournament's own rules, for its players."""

from bot.tournaments import ladder, plans
from bot.tournaments.model import Plan
from bot.ui.reply import Reply, lines
from bot.ui.tournaments import wording

_SWISS = """\
Each round you meet players with about your score. A bye scores as a win, and goes to the lowest ranked of \
those with the fewest byes. You may join late, or leave and come back; a round missed scores nothing.
**Ties** go to Buchholz, then to wins. Buchholz adds up your opponents' points, averaged at each table. \
A bye, or an opponent who forfeits, counts as your own points; your own forfeit counts 0."""
_ROUND_ROBIN = """\
Everyone meets everyone, as nearly as the tables allow. A bye scores as a win.
**Ties** go to Sonneborn–Berger (S–B), then to wins. S–B adds up the points of each player whom you beat, by \
forfeit too, and half of those of each one whom you tied with. A bye adds 0."""
_KNOCKOUT_FOR_TWO = """\
The winner goes through. Seeds follow the server's ratings, and the top seeds get the byes.
**A draw** is replayed once, with the seats changed. After a second draw, or one at the time limit, the \
higher seed goes through."""
_KNOCKOUT_AT_TABLES = """\
The top half of each table goes through, rounded down. Seeds follow the server's ratings.
**A tie** goes to the higher seed. Players rank by the round that they reached, then by their place in it."""
_LADDER = f"""\
Challenge one of the {ladder.REACH} nearest free players above you. Win, and you take their rung; \
a draw moves nobody. Joining accepts challenges from below, one at a time, and such a game starts at once."""
_POINTS = (
    "**Points:** 1 for each player whom you finish above, and ½ for each tie. A short table is scaled up."
)
_CONDUCT = """\
**No hints, computers or stand-ins.** Missing a move's deadline loses the game. If you never moved, it is a \
forfeit and you are withdrawn."""
_VACATION = """\
**A vacation** pauses your clock, but not that limit. If the limit finds the game waiting for you while you \
are on vacation, you lose it."""


def rules_message(plan: Plan) -> Reply:
    text = {
        "swiss": lines(_SWISS, _POINTS),
        "round_robin": lines(_ROUND_ROBIN, _POINTS),
        "knockout": _KNOCKOUT_FOR_TWO if plan.table_size == 2 else _KNOCKOUT_AT_TABLES,
        "ladder": _LADDER,
    }[plan.format]
    games = [
        f"- {wording.game_with_options(plan, index)}: {wording.duration(plans.round_seconds(plan, index))}"
        for index in range(len(plan.games))
    ]
    limit = "**A game that will not end** is stopped at its time limit, as if its players had agreed to stop:"
    return Reply(
        f"How {wording.title(plan)} works",
        more=lines(text, _CONDUCT, limit, *games, "" if plan.live else _VACATION),
    )
