"""A game's private panel: a player's own view, their menu, and the preview of their draft."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from bot.services.queues import offers_to
from bot.services.turns import Panel
from bot.storage.errors import StorageError
from bot.ui import (
    actions,
    board_message,
    menus,
    places,
    queue_message,
    study_actions,
    waiting_message,
    wording,
)
from bot.ui.call import Call
from bot.ui.reply import Button, Reply, Row, lines
from bot.ui.wording import Players
from rules.game import Event
from rules.kit.prose import listing
from rules.line import Line
from rules.log import events_for
from rules.step import Step, who

MOST_STORY = 700
MOST_STORY_ABOVE_A_MENU = 300
"""So that the others' turns do not push the menu off a phone's screen."""


async def panel_message(call: Call, panel: Panel, note: str = "") -> Reply:
    game, line = panel.game, panel.line
    table, players = game.table, Players.at(game.table)
    if game.obstacle:
        note = lines(note, places.obstacle_note(table, game.obstacle))
    elif panel.played is not None:
        call.watch(game)
    if not panel.words:
        note = lines(note, queue_message.dropped_note(game, panel.seat))
    picked: Step = ()
    offered: list[str] = []
    if line is None:
        queued, rows = queue_message.overview(game, panel.seat)
        body, rows = lines(_waiting(panel), queued), [*rows, *await _waiting_rows(call, panel)]
        if panel.played_in_public and not game.obstacle:
            return Reply(lines(note, wording.told(body, table)), rows)
    elif line.closed and line.steps:
        body, rows = _confirming(panel, line)
        picked = line.steps[-1] if line.final else ()
    else:
        pick = partial(actions.Pick, table.id, game.match.position, panel.checksum)
        picker = menus.Picker(line.preview, line.seat, panel.words, pick, players)
        body = lines(_so_far(panel), _warning(line), picker.question)
        rows = picker.rows(_controls(panel, line, picker), _back(panel) if line.steps else None)
        picked, offered = picker.words, picker.offered
    content = lines(note, wording.heading(table), wording.told(body, table))
    return await call.pictured(
        content, rows, line.preview if line else game.match, panel.seat, players, picked, offered
    )


async def current_panel(call: Call, table_id: int, note: str = "") -> Reply:
    """The person's panel, as the game stands now."""
    return await panel_message(call, await call.app.turns.panel(call.actor, table_id), note)


async def next_game_buttons(call: Call, table_id: int) -> list[Button]:
    """A way to the person's next game, if another awaits them."""
    with suppress(StorageError):  # A move has been stored, so this must not read as a failure.
        if any(game.table.id != table_id for game in await call.app.finder.waiting_for(call.actor, most=5)):
            return [Button("Next game", actions.NextGame(table_id), "primary")]
    return []


def return_button(table_id: int) -> Button:
    return Button("Take my seat back", actions.ComeBack(table_id), "primary")


def _back(panel: Panel) -> actions.Back:
    return actions.Back(panel.game.table.id, panel.game.match.position, panel.checksum)


def _confirm(panel: Panel) -> actions.Confirm:
    return actions.Confirm(panel.game.table.id, panel.game.match.position, panel.checksum)


def _story(panel: Panel, title: str, events: Sequence[Event], room: int = MOST_STORY) -> str:
    return lines(title, wording.quoted(events, wording.names(panel.game.table), room)) if events else ""


def _so_far(panel: Panel) -> str:
    line = panel.line
    if line and line.steps:
        drafted = line.preview.entries_after(line.base.position)
        return _story(
            panel, "**Preview.** Nothing is played until you confirm.", events_for(drafted, line.seat)
        )
    if panel.played is not None:
        return _story(panel, "Played.", events_for(panel.played, panel.seat)) or "Played."
    if panel.seat is None or panel.words:
        return ""
    room = MOST_STORY_ABOVE_A_MENU if line else MOST_STORY
    return _story(panel, "Latest moves:", panel.game.match.news(panel.seat), room)


def _waiting(panel: Panel) -> str:
    table, match = panel.game.table, panel.game.match
    if match.outcome:
        return lines(_so_far(panel), match.status)
    waiting = f"The game is waiting for {listing(map(who, match.to_act))}."
    if panel.seat is None:
        return lines(f"You are watching. {waiting}", board_message.requests(panel.game))
    if not table.seats[panel.seat].present:
        waiting += f" {wording.kept_seat(panel.seat in match.resigned)}"
    if panel.played is not None:
        return lines(_so_far(panel), waiting)
    return lines(_so_far(panel), f"It is not your move. {waiting}", board_message.requests(panel.game))


async def _waiting_rows(call: Call, panel: Panel) -> list[Row]:
    table = panel.game.table
    if panel.played is not None:
        return [await next_game_buttons(call, table.id)]
    if table.open and panel.seat is not None and not table.seats[panel.seat].present:
        return [[return_button(table.id)]]
    answers = board_message.answer_buttons(panel.game) if call.actor.id in panel.game.awaited else []
    absent = waiting_message.buttons(panel.game, at_once=panel.seat is not None)
    return [answers, [*absent, _explore_button(table.id)]]


def _explore_button(table_id: int) -> Button:
    return Button("Explore", study_actions.Explore(table_id))


def _warning(line: Line[Any]) -> str:
    return f"⚠️ {line.warning}" if line.warning else ""


def _confirming(panel: Panel, line: Line[Any]) -> tuple[str, list[Row]]:
    last = ""
    if line.final:
        caption = f"{menus.step_caption(line.preview, line.seat, line.steps[-1])} {menus.FINAL_MARK}"
        last = lines(f"Then: {caption}" if len(line.steps) > 1 else caption, menus.FINAL_NOTE)
    confirm = Button("Confirm", _confirm(panel), "danger" if line.warning else "success")
    body = lines(_so_far(panel), last, _warning(line)) or "Confirm to play it."
    return body, [[confirm, Button("Back", _back(panel))]]


def _controls(panel: Panel, line: Line[Any], picker: menus.Picker) -> list[Button]:
    table, buttons = panel.game.table, []
    if line.warning and not (picker.deeper or picker.may_end):
        buttons.append(Button("Play this much", _confirm(panel), "danger"))
    if table.gives_hints and not line.steps:
        buttons.append(Button("Hint", actions.Hint(table.id)))
    if not (line.steps or picker.deeper) and offers_to(panel.game, line.seat):
        buttons.append(Button("Plan ahead", actions.OpenQueue(table.id)))
    if not (line.steps or picker.deeper or panel.game.real_time):
        buttons.append(_explore_button(table.id))
    topic = line.base.game.topic(line.preview.view(line.seat))
    return [*buttons, Button("Rules", actions.Rules(table.setup.slug, topic))]
