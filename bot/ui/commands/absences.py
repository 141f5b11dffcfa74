"""The buttons for a player who does not move: nudging, claiming, and standing in."""

from bot.model.game import HostedGame
from bot.services import absences, agreements
from bot.services.clock import DAY
from bot.services.deadlines import LAST_WARNING
from bot.services.errors import Refusal
from bot.ui import actions, wording
from bot.ui.call import Call
from bot.ui.panel_message import current_panel
from bot.ui.reply import Button, Reply, lines
from bot.ui.router import on_tap

HOW_IT_GOES_ON = (
    f"-# After {absences.WARN_AFTER // DAY} days without a move, a nudge is a last warning. "
    f"{LAST_WARNING.seconds // DAY} days later you can claim the win, or open the seat to a stand-in."
)


@on_tap
async def nudge(call: Call, tap: actions.Nudge) -> Reply:
    game, seats = await call.app.absences.nudge(call.actor, tap.table_id)
    return Reply(lines(*(_nudged(call, call.watch(game), at) for at in seats), HOW_IT_GOES_ON))


def _nudged(call: Call, game: HostedGame, at: int) -> str:
    name, clock = wording.addressed(game.table, at), game.table.seats[at].clock
    text = f"{name} is nudged." if clock.reminded else f"{name} will be nudged when their quiet hours end."
    if clock.deadline is None:
        return text
    ends = clock.deadline + call.app.clock.wall_offset()
    return f"{text} Their last warning runs out {wording.moment(ends)}."


@on_tap
async def absence_choices(call: Call, tap: actions.AbsenceChoices) -> Reply:
    game = await call.app.games.get(tap.table_id, call.actor)
    overdue = absences.overdue_seats(game)
    absences.check_may_decide(call.actor, game)
    if not overdue:
        raise Refusal("There is nothing to claim: no last warning has run out.")
    table, seat = game.table, overdue[0]
    outcome = agreements.resigned(game, seat)[1].outcome
    label = "Claim the win" if outcome and outcome.winners else "Play on without them"
    row = [Button(label, actions.ClaimForfeit(table.id, seat), "danger")]
    if table.setup.allowed.stand_ins and not table.seats[seat].vacant:
        row.append(Button("Open the seat to a stand-in", actions.OpenSeat(table.id, seat)))
    name, title = wording.addressed(table, seat), wording.heading(table)
    return Reply(
        f"{name} has let a last warning run out in {title}. A claim counts as their resigning.", [row]
    )


@on_tap
async def claim_forfeit(call: Call, tap: actions.ClaimForfeit) -> Reply:
    table = call.watch(await call.app.absences.claim(call.actor, tap.table_id, tap.seat)).table
    return Reply(f"{wording.addressed(table, tap.seat)} has forfeited {wording.heading(table)}.")


@on_tap
async def open_seat(call: Call, tap: actions.OpenSeat) -> Reply:
    table = call.watch(await call.app.absences.open_seat(call.actor, tap.table_id, tap.seat)).table
    return Reply(f"Anyone can now press **Stand in** on the board of {wording.heading(table)}.")


@on_tap
async def take_seat(call: Call, tap: actions.TakeSeat) -> Reply:
    await call.app.seating.take_vacant(call.actor, tap.table_id, tap.seat)
    return await current_panel(call, tap.table_id, "The seat is yours.")
