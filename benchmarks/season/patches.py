"""Changes that are made inside the bot's process before it starts: a clock that can skip, and faults."""

import asyncio
import signal

SKIPS = {"daily": (signal.SIGUSR1, 25 * 3600), "live": (signal.SIGUSR2, 6 * 60)}
"""By pace, the signal that moves the bot's clock on, and by how many seconds: just past a move's deadline."""


def skipping_clock():
    from bot.background.timers import Timers
    from bot.services.clock import AwakeTime

    skipped, read, init = 0, AwakeTime.__call__, Timers.__init__

    def skip(timers, seconds):
        nonlocal skipped
        skipped += seconds
        timers.ring()

    def listening(timers, *arguments):
        init(timers, *arguments)
        for number, seconds in SKIPS.values():
            asyncio.get_running_loop().add_signal_handler(number, skip, timers, seconds)

    AwakeTime.__call__, Timers.__init__ = lambda awake: read(awake) + skipped, listening


def bye_to_the_leader():
    from bot.tournaments.history import History

    History.due_a_bye = lambda history, ranked, how_many: ranked[:how_many]


def rematches():
    from bot.tournaments.history import History

    of = History.of

    def forgetful(tournament):
        history = of(tournament)
        for met in history.met:
            met.clear()
        return history

    History.of = forgetful


def seats_by_seed():
    from bot.tournaments import seats

    seats.seated = lambda players, history: tuple(sorted(players))


def bye_left_out_of_buchholz():
    from bot.tournaments import standings

    buchholz = standings._buchholz
    standings._buchholz = lambda pairing, *rest: 0 if pairing.is_bye else buchholz(pairing, *rest)


def withdrawn_still_paired():
    from bot.tournaments.model import Tournament

    Tournament.active = property(lambda tournament: list(range(len(tournament.entrants))))


def two_games_a_pairing():
    from bot.services.games import Games

    create = Games.create

    async def twice(games, table, match, **rest):
        await create(games, table, match)
        return await create(games, table, match, **rest)

    Games.create = twice


def losers_go_through():
    from bot.tournaments import knockout

    order = knockout.finishing_order
    knockout.finishing_order = lambda pairing: order(pairing)[::-1]


def ladder_never_moves():
    from bot.tournaments import ladder

    ladder.rungs = lambda tournament: tournament.active


def vacations_ignored():
    from bot.services.deadlines import Deadlines

    Deadlines.vacation_left = lambda deadlines, clock: 0


FAULTS = [
    fault.__name__
    for fault in (
        bye_to_the_leader,
        rematches,
        seats_by_seed,
        bye_left_out_of_buchholz,
        withdrawn_still_paired,
        two_games_a_pairing,
        losers_go_through,
        ladder_never_moves,
        vacations_ignored,
    )
]
