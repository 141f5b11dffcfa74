"""The public board. It is made from a spectator's view and nothing else."""

from collections.abc import Sequence

from bot.manager.agreements import request_key
from bot.manager.clock import Clock
from bot.manager.delivery import Notice
from bot.model import Sitting, Table
from bot.ui import menus, wording
from bot.ui.reply import MOST_CONTENT, Button, Reply, Row, Upload, action_id, in_rows, lines
from rules import endings
from rules.kit.prose import listing
from rules.log import events_for
from rules.menu import public_buttons
from rules.step import names_open, with_names

MOST_STORY = 800
MOST_STORY_IN_MID_TURN = 250
"""So that a long turn does not push its own buttons off a phone's screen."""


def board_message(notice: Notice, picture: Sequence[Upload], clock: Clock) -> Reply:
    sitting = notice.sitting
    table, match = sitting.table, sitting.match
    text = match.text(None, wording.names(table)) if notice.with_text or not picture else ""
    if match.outcome:
        return Reply(_with_story(notice, *_ending(sitting)), [_afterwards(table)], picture, text)
    if table.shelved:
        content = f"{wording.heading(table)} was put away, since nobody moved for two weeks. Nothing is lost."
        return Reply(
            content, [[Button("Pick it up", action_id("board", table.id), "primary")]], picture, text
        )
    asked = lines(_questions(sitting), _times(sitting, clock), _requests(sitting))
    return Reply(_with_story(notice, _who_is_up(sitting), asked), _controls(sitting), picture, text)


def _with_story(notice: Notice, above: str, below: str) -> str:
    """What has happened gets only the room that the rest leaves."""
    table, match = notice.sitting.table, notice.sitting.match
    fresh = events_for([entry for entry in match.log if entry.position > notice.since], None)
    mid_turn = not match.outcome and match.log[-1].turn == match.turn
    room = min(MOST_STORY_IN_MID_TURN if mid_turn else MOST_STORY, MOST_CONTENT - len(above) - len(below) - 2)
    reason = match.outcome and names_open(match.outcome.reason)
    events = [event for event in fresh or match.news(None) if event.text != reason]
    return lines(above, wording.quoted(events, wording.names(table), room), below)


def _people_up(sitting: Sitting) -> list[int]:
    return [seat for seat in sitting.match.to_act if seat not in sitting.computers_up]


def _who_is_up(sitting: Sitting) -> str:
    table, people = sitting.table, _people_up(sitting)
    if not people:
        thinking = listing(wording.names(table)[seat] for seat in sitting.computers_up)
        return f"{wording.heading(table)}: a computer is moving for {thinking}."
    reminder = "⏰ " * any(table.seats[seat].reminded for seat in people)
    up = listing(wording.addressed(table, seat) for seat in people)
    return f"{reminder}{up}, your move in {wording.heading(table)}"


def _questions(sitting: Sitting) -> str:
    match, names = sitting.match, wording.names(sitting.table)
    asked: dict[str, list[str]] = {}
    for seat in _people_up(sitting):
        asked.setdefault(with_names(match.game.prompt(match.view(None), seat, ()), names), []).append(
            names[seat]
        )
    if len(asked) == 1:
        return next(iter(asked))
    return lines(*(f"**{listing(who)}:** {question}" for question, who in list(asked.items())[:3]))


def _times(sitting: Sitting, clock: Clock) -> str:
    table = sitting.table
    deadline = min((seat.deadline for seat in table.seats if seat.deadline), default=None)
    times = (("The timer runs out", table.timer_at), ("The move is due", deadline))
    return " ".join(f"{text} {wording.moment(clock.on_the_wall(at))}." for text, at in times if at)


def _requests(sitting: Sitting) -> str:
    table, texts = sitting.table, []
    if proposal := table.proposal:
        wish = "offers a draw" if proposal.kind == "draw" else "asks to take their last move back"
        waiting = listing(
            wording.addressed(table, seat) for seat in sitting.voters if seat not in proposal.agreed
        )
        texts.append(f"**{wording.names(table)[proposal.agreed[0]]}** {wish}. {waiting}, do you agree?")
    if offer := table.offer:
        texts.append(f"<@{offer.user_id}>, will you stand in for **{wording.names(table)[offer.seat]}**?")
    return lines(*texts)


def _controls(sitting: Sitting) -> list[Row]:
    table, match, people = sitting.table, sitting.match, _people_up(sitting)
    choices = public_buttons(match, people)
    action = action_id("step", table.id, match.position)
    quick = [menus.choice_button(choice, action, table.names) for choice in choices]
    covered, panel = {choice.words for choice in choices}, action_id("panel", table.id)
    if not choices:
        own = [Button("Move", panel, "primary")]
    elif match.game.info.secrets:
        own = [Button("My view and moves", panel)]
    else:
        own = [Button("Other moves", panel)] * any(
            not covered.issuperset(match.steps(seat)) for seat in people
        )
    own.append(menus.rules_button(table.slug, match.game.topic(match.view(None))))
    return [*in_rows(quick), own, _answers(table)]


def _answers(table: Table) -> list[Button]:
    buttons = []
    if table.proposal:
        asked = action_id("answer", table.id, request_key(table.proposal))
        buttons += [Button("Agree", f"{asked}:yes", "success"), Button("Play on", f"{asked}:no")]
    if table.offer:
        offered = action_id("standin", table.id)
        buttons += [
            Button("Take the seat", f"{offered}:yes", "success"),
            Button("Decline or withdraw", f"{offered}:no"),
        ]
    return buttons


def _ending(sitting: Sitting) -> tuple[str, str]:
    table, match = sitting.table, sitting.match
    outcome, info, names = match.outcome, match.game.info, wording.names(table)
    assert outcome is not None
    together = match.game.cooperative(match.state)
    lost = together and not outcome.winners
    result = with_names(outcome.reason if lost else endings.announce(outcome, together), names)
    scores = [f": {score}" for score in outcome.scores] or [""] * match.players
    players = " · ".join(f"{wording.addressed(table, seat)}{score}" for seat, score in enumerate(scores))
    took = _duration((table.ended_at or table.touched_at) - table.started_at)
    tally = f"{info.unit.capitalize()}: {players}" if outcome.scores else players
    return f"{wording.heading(table)} is over. {result}", f"{tally}\n-# It took {took}."


def _duration(seconds: float) -> str:
    minutes, rest = divmod(max(0, round(seconds)), 60)
    if minutes < 120:
        return f"{minutes} min {rest} s" if minutes else f"{rest} s"
    return f"{minutes // 60} hours" if minutes < 48 * 60 else f"{minutes // (24 * 60)} days"


def _afterwards(table: Table) -> list[Button]:
    return [
        Button("Rematch", action_id("rematch", table.id), "primary"),
        Button("Replay", action_id("replay", table.id)),
        Button("History", action_id("history", table.id)),
    ]
