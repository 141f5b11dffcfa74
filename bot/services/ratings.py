"""Turns a finished game into results and ratings, and reads them back."""

import math
from collections.abc import Sequence
from statistics import fmean

from msgspec.structs import replace
from openskill.models import PlackettLuce

from bot.model.game import HostedGame
from bot.model.place import PoolId
from bot.model.results import Rating, Result, SoloScore, Tally
from bot.services.handover import never_moved
from bot.storage.store import Session, Store
from rules.chance import chance_at
from rules.info import Info, Options
from rules.registry import find

_MODEL = PlackettLuce()


def points(rating: Rating) -> int:
    """A cautious estimate of skill, which starts at 1000 and grows as it becomes surer."""
    return round(_MODEL.rating(rating.mu, rating.sigma).ordinal(alpha=40, target=1000))


def new_rating(user_id: int) -> Rating:
    return Rating(user_id, "", _MODEL.mu, _MODEL.sigma, 0)


def updated(ratings: Sequence[Rating], ranks: Sequence[int]) -> list[Rating]:
    """Each rating becomes the mean of what a two-player game against each of the others would make it.

    The model's own update for many players can give a shared first place less than a third.
    """

    def after_duel(own: int, other: int) -> tuple[float, float]:
        teams = [[_MODEL.rating(ratings[at].mu, ratings[at].sigma)] for at in (own, other)]
        (rated,), _ = _MODEL.rate(teams, ranks=[float(ranks[own]), float(ranks[other])])
        return rated.mu, rated.sigma

    new = []
    for own, rating in enumerate(ratings):
        mus, sigmas = zip(*(after_duel(own, at) for at in range(len(ratings)) if at != own), strict=True)
        new.append(replace(rating, mu=fmean(mus), sigma=fmean(sigmas), games=rating.games + 1))
    return new


def drawn_seats(game: HostedGame) -> tuple[int, ...]:
    match = game.match
    assert match.outcome is not None
    decided = match.outcome.winners or match.outcome.all_lose or _is_solo_or_cooperative(game)
    return () if decided else match.contenders


def ranks(game: HostedGame) -> list[int]:
    """Each seat's rank from 1: winners or those who drew, then by score, then the last to go out first.

    Those who resigned come after all the rest.
    """
    match, outcome = game.match, game.match.outcome
    assert outcome is not None
    first, contenders = {*outcome.winners, *drawn_seats(game)}, match.contenders

    def standing(seat: int) -> tuple[bool, bool, float, int]:
        if seat in first:
            return False, False, -math.inf, 0
        if seat not in contenders:
            return seat in match.resigned, True, -(game.table.seats[seat].history.out_at or 0), 0
        score = outcome.scores[seat] if outcome.scores else 0
        return False, True, -math.inf, score if match.game.info.low_score else -score

    standings = [standing(seat) for seat in range(match.players)]
    return [1 + sum(other < own for other in standings) for own in standings]


def is_rated(game: HostedGame) -> bool:
    """True if people began every seat and played unaided. A stand-in or computer may finish a loss."""
    table, outcome = game.table, game.match.outcome
    assert outcome is not None
    helped = any(table.seats[seat].history.helped for seat in (*outcome.winners, *drawn_seats(game)))
    all_played = all(seat.first_person for seat in table.seats) and not never_moved(table)
    return _unaided(game) and all_played and not (_is_solo_or_cooperative(game) or helped)


def results(game: HostedGame) -> list[Result]:
    """In a rated game, those of the people who began it. Otherwise, of those who finished it."""
    outcome, rated, drawn = game.match.outcome, is_rated(game), drawn_seats(game)
    assert outcome is not None
    people = [seat.first_person if rated else seat.person for seat in game.table.seats]
    return [
        Result(person.id, person.name, rank, at in outcome.winners, at in drawn, solo_score(game, at))
        for at, (person, rank) in enumerate(zip(people, ranks(game), strict=True))
        if person
    ]


def solo_score(game: HostedGame, seat: int) -> int | None:
    """What the seat has done by itself, in a game for one or after winning a game for several."""
    match, rules = game.match, game.match.game
    alone = match.players == 1 or rules.played_on_alone(match.state) == seat
    if not (alone and _unaided(game)) or match.verdict or game.table.seats[seat].history.helped:
        return None
    if rules.scored_by_time(match.state):
        return game.seconds_taken if match.outcome and match.outcome.winners else None
    return rules.solo_score(match.state)


def _is_timed(info: Info, options: Options) -> bool:
    rules = find(info.slug)
    return rules.scored_by_time(rules.start(info.players[0], info.settle(options), chance_at(0, 0)))


def _unaided(game: HostedGame) -> bool:
    return not (game.table.assisted or game.table.setup.allowed.hints)


def _is_solo_or_cooperative(game: HostedGame) -> bool:
    return game.match.game.cooperative(game.match.state) or game.match.players == 1


class Ratings:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def record(self, session: Session, game: HostedGame) -> None:
        """Run in the transaction that ends the game."""
        if game.table.status != "finished":
            return
        finishes = results(game)
        await session.standings.save_results(game, finishes)
        if is_rated(game):
            ids = [each.user_id for each in finishes]
            known = await session.standings.ratings_in(game.table.place.pool, game.table.setup.slug, ids)
            old = [replace(known.get(r.user_id) or new_rating(r.user_id), name=r.name) for r in finishes]
            new = updated(old, [each.rank for each in finishes])
            await session.standings.save_ratings(game.table, new)
            await session.standings.save_shown_ratings(game.table.id, {r.user_id: points(r) for r in new})

    async def record_of(self, pool: PoolId, user_id: int) -> list[tuple[Tally, Rating | None]]:
        """For each game that a person has finished, the most played first."""
        ratings = await self._store.standings.ratings_of(pool, user_id)
        return [(each, ratings.get(each.slug)) for each in await self._store.standings.tallies(pool, user_id)]

    async def solo_bests(self, pool: PoolId, info: Info) -> list[SoloScore]:
        """Each person's best with each set of options: the usual options first, then the best score first."""
        found = []
        for lowest in (True, False):
            for each in await self._store.standings.solo_scores(pool, info.slug, lowest=lowest):
                timed = _is_timed(info, each.options)
                if lowest == (timed or info.low_score):
                    found.append(replace(each, timed=timed))
        found.sort(key=lambda each: each.score if each.timed or info.low_score else -each.score)
        best: dict[tuple[str, int], SoloScore] = {}
        for each in found:
            changed = {key: value for key, value in each.options.items() if value != info.settle({}).get(key)}
            options_key = str(sorted(changed.items())) if changed else ""
            best.setdefault((options_key, each.user_id), replace(each, options=changed))
        return [best[key] for key in sorted(best, key=lambda key: key[0])]
