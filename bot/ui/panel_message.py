"""The private panel: a player's own view, their menu, and the preview of their draft."""

from collections.abc import Sequence
from typing import Any

from bot.manager.history import since_last_turn
from bot.manager.turns import Panel
from bot.ui import menus, wording
from bot.ui.reply import Button, Reply, Row, action_id, lines
from bot.ui.studio import Studio, drawn_names
from rules import endings
from rules.game import Event
from rules.kit.prose import listing, sentence_case
from rules.line import Line
from rules.log import events_for
from rules.menu import Menu
from rules.step import Step, who

FINAL_NOTE = f"-# {menus.FINAL_MARK} rolls or reveals something, so it cannot be taken back."


async def panel_message(panel: Panel, studio: Studio, *, as_text: bool = False, note: str = "") -> Reply:
    sitting, line = panel.sitting, panel.line
    table, match = sitting.table, line.preview if line else sitting.match
    picked: Step = ()
    offered: list[str] = []
    rows: list[Row] = []
    if line is None:
        body = _waiting(panel)
        if table.open and panel.seat is not None and not table.seats[panel.seat].present:
            rows = [[menus.return_button(table.id)]]
        if panel.played is not None and all(event.to is None for event in panel.played):
            return Reply(wording.told(lines(note, body), table))
    elif line.closed and line.steps:
        body, rows = _confirming(panel, line)
        picked = line.steps[-1] if line.final else ()
    else:
        body, rows, picked, offered = _choosing(panel, line)
    picture = await studio.draw(match, panel.seat, drawn_names(table), picked, offered)
    text = match.text(panel.seat, wording.names(table)) if as_text or not picture else ""
    return Reply(lines(note, wording.heading(table), wording.told(body, table)), rows, picture, text)


def _action(name: str, panel: Panel) -> str:
    return action_id(name, panel.sitting.table.id, panel.sitting.match.position, panel.mark)


def _story(panel: Panel, title: str, events: Sequence[Event]) -> str:
    return lines(title, wording.quoted(events, wording.names(panel.sitting.table), 700)) if events else ""


def _so_far(panel: Panel) -> str:
    line, sitting = panel.line, panel.sitting
    if line and line.steps:
        drafted = [entry for entry in line.preview.log if entry.position > line.base.position]
        return _story(
            panel, "**Preview.** Nothing is played until you confirm.", events_for(drafted, line.seat)
        )
    if panel.played is not None:
        return _story(panel, "Played.", panel.played) or "Played."
    if panel.seat is None or panel.words:
        return ""
    return _story(panel, "Since your last move:", since_last_turn(sitting, panel.seat))


def _waiting(panel: Panel) -> str:
    table, match = panel.sitting.table, panel.sitting.match
    if match.outcome:
        return lines(_so_far(panel), endings.announce(match.outcome, match.game.cooperative(match.state)))
    waiting = f"The game is waiting for {listing(map(who, match.to_act))}."
    if panel.seat is None:
        return f"You are watching. {waiting}"
    if not table.seats[panel.seat].present:
        waiting += f" {wording.kept_seat(panel.seat in match.resigned)}"
    return lines(_so_far(panel), waiting if panel.played is not None else f"It is not your move. {waiting}")


def _warning(line: Line[Any]) -> str:
    return f"⚠️ {line.warning}" if line.warning else ""


def _confirming(panel: Panel, line: Line[Any]) -> tuple[str, list[Row]]:
    last = ""
    if line.final:
        caption = sentence_case(Menu.of(line.preview, line.seat).caption(line.steps[-1]))
        last = f"{'Then: ' * (len(line.steps) > 1)}**{caption}** {menus.FINAL_MARK}\n{FINAL_NOTE}"
    buttons = [
        Button("Confirm", _action("confirm", panel), "success"),
        Button("Back", _action("back", panel)),
    ]
    return lines(_so_far(panel), last, _warning(line)) or "Confirm to play it.", [buttons]


def _choosing(panel: Panel, line: Line[Any]) -> tuple[str, list[Row], Step, list[str]]:
    table, menu = panel.sitting.table, Menu.of(line.preview, line.seat)
    words = max(panel.words, menu.start(), key=len)
    choices, deeper = menu.choices(words), len(words) > len(menu.start())
    caption = sentence_case(menu.caption(words))
    body = lines(
        _so_far(panel),
        _warning(line),
        f"{f'**{caption}** … ' if caption else ''}{menu.game.prompt(menu.view, line.seat, words)}",
        FINAL_NOTE if any(choice.final for choice in choices) else "",
    )
    back = f"{_action('pick', panel)}:{' '.join(menu.back(words))}" if deeper else _action("back", panel)
    controls = [Button("Back", back)] * bool(deeper or line.steps)
    controls += [Button("Confirm", _action("confirm", panel), "danger")] * bool(line.warning and not deeper)
    controls += [Button("Hint", action_id("hint", table.id))] * (table.gives_hints and not line.steps)
    controls.append(menus.rules_button(table.slug, menu.game.topic(menu.view)))
    rows = [*menus.choice_rows(choices, _action("pick", panel), table.names), controls]
    return body, rows, words, menus.offered(choices, words)
