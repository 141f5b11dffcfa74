"""What a board says about time: deadlines, time banks, vacations and absent players."""

from bot.background.delivery import Notice
from bot.model.game import HostedGame
from bot.services import absences, seating
from bot.services.clock import HOUR
from bot.services.deadlines import allowance_of
from bot.ui import actions, wording
from bot.ui.reply import Button, lines
from rules.kit.prose import count, listing


def times(notice: Notice) -> str:
    table, texts = notice.game.table, []
    if table.clock.timer_at:
        texts.append(f"The timer runs out {wording.moment(table.clock.timer_at + notice.clock_offset)}.")
    if deadlines := [seat.clock.deadline for seat in table.seats if seat.clock.deadline]:
        due = wording.moment(min(deadlines) + notice.clock_offset)
        if table.setup.pace == "none":
            texts.append(f"⚠️ **Last warning:** the move is due {due}. After that, the seat can be forfeited.")
        elif table.setup.allowed.computers:
            texts.append(f"The move is due {due}.")
        else:
            texts.append(f"The move is due {due}. Running out of time loses.")
    return lines(" ".join(texts), *_vacations(notice), _absent(notice), _banks(notice.game))


def _vacations(notice: Notice) -> list[str]:
    table, now = notice.game.table, notice.game.table.clock.checked_at + notice.clock_offset
    return [
        f"🌴 The vacation of {wording.addressed(table, at)} ends {wording.moment(until)}."
        for at in notice.game.match.to_act
        if (until := table.seats[at].clock.vacation_until) > now
    ]


def _banks(game: HostedGame) -> str:
    """The time in the banks of the players whose clocks are not running."""
    table, allowance = game.table, allowance_of(game.table)
    banks = [
        f"{name}: {_days_and_hours(allowance.seconds if seat.clock.bank is None else seat.clock.bank)}"
        for name, seat in zip(wording.names(table), table.seats, strict=True)
        if seat.present and seat.clock.deadline is None
    ]
    running = any(seat.clock.deadline for seat in table.seats)
    return f"-# In the bank · {' · '.join(banks)}" if allowance.increment and running and banks else ""


def _days_and_hours(seconds: float) -> str:
    days, hours = divmod(round(seconds / HOUR), 24)
    if days and hours:
        return f"{count(days, 'day')} {count(hours, 'hour')}"
    return count(days, "day") if days else count(hours, "hour")


def _absent(notice: Notice) -> str:
    game, table, texts = notice.game, notice.game.table, []
    if overdue := absences.overdue_seats(game):
        others = [wording.addressed(table, at, notice.pings) for at in game.voters if at not in overdue]
        ran_out = f"The last warning to {listing(wording.names(table)[at] for at in overdue)} has run out."
        may_claim = f"{listing(others)}, you may claim now or keep waiting."
        texts.append(f"{ran_out} {may_claim}" if others else ran_out)
    if vacant := seating.vacant_seats(game):
        texts.append(f"Anyone may stand in for {listing((wording.names(table)[at] for at in vacant), 'or')}.")
    return lines(*texts)


def buttons(game: HostedGame, *, at_once: bool = False) -> list[Button]:
    """Unless `at_once`, **Nudge** waits until somebody has been idle for a day."""
    table, found, awaited = game.table, [], absences.awaited_seats(game)
    if absences.overdue_seats(game):
        found.append(Button("Claim…", actions.AbsenceChoices(table.id), "danger"))
    elif any(at_once or table.seats[at].clock.absence for at in awaited):
        found.append(Button("Nudge", actions.Nudge(table.id)))
    if vacant := seating.vacant_seats(game):
        found.append(Button("Stand in", actions.TakeSeat(table.id, vacant[0]), "success"))
    return found
