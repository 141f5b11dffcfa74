"""Turns a finished game into results and ratings, in the transaction that finishes it."""

from openskill.models import PlackettLuce

from bot.model import Rating, Result, Sitting
from bot.storage import standings
from bot.storage.database import Connection
from rules.info import shown

_MODEL = PlackettLuce()


def points(rating: Rating) -> int:
    """A cautious estimate of skill, which starts at 1000 and grows as it becomes surer."""
    return round(_MODEL.rating(rating.mu, rating.sigma).ordinal(alpha=40, target=1000))


def results(sitting: Sitting) -> list[Result]:
    table, match = sitting.table, sitting.match
    outcome, info = match.outcome, match.game.info
    assert outcome is not None
    together = match.game.cooperative(match.state) or match.players == 1
    fair = not (table.assisted or table.hints)
    level = () if outcome.winners or together else match.contenders
    # Whoever has let a computer keep their seat can still lose rating, or that would be a way out of a loss.
    helped = any(seat in (*outcome.winners, *level) for _, seat in table.former)
    rated = fair and not (together or helped) and all(seat.person for seat in table.seats)
    changed = [each for each in info.options if match.options[each.key] != each.values[0]]
    options = ", ".join(f"{each.label.lower()} {shown(match.options[each.key])}" for each in changed)

    def standing(seat: int) -> tuple[bool, bool, int]:
        """Lower is better. Winners tie, as do those who draw; resigned seats come last."""
        scored = outcome.scores and outcome.winners and seat not in (*outcome.winners, *match.resigned)
        score = outcome.scores[seat] if scored else 0
        behind = seat not in (*outcome.winners, *level)
        return seat in match.resigned, behind, score if info.low_score else -score

    solo = fair and match.players == 1 and outcome.winners and outcome.scores
    return [
        Result(
            user_id=seat.person.id,
            name=seat.person.name,
            place=1 + sum(standing(other) < standing(at) for other in range(match.players)),
            won=at in outcome.winners,
            drawn=at in level,
            rated=rated,
            solo_score=outcome.scores[0] if solo else None,
            options=options,
        )
        for at, seat in enumerate(table.seats)
        if seat.person
    ]


async def record(db: Connection, sitting: Sitting) -> None:
    finishes = results(sitting)
    await standings.save_results(db, sitting.table, finishes)
    if not finishes or not finishes[0].rated:
        return
    known = await standings.ratings_at(db, sitting.table, [each.user_id for each in finishes])
    old = [known.get(each.user_id, Rating(each.user_id, "", _MODEL.mu, _MODEL.sigma, 0)) for each in finishes]
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in old]
    rated = _MODEL.rate(teams, ranks=[float(each.place) for each in finishes])
    new = [
        Rating(each.user_id, each.name, team[0].mu, team[0].sigma, rating.games + 1)
        for each, team, rating in zip(finishes, rated, old, strict=True)
    ]
    await standings.save_ratings(db, sitting.table, new)
