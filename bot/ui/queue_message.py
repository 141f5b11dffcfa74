"""A player's queue in private: what is in it, what can be added, and the draft of one decision."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from bot.model.game import HostedGame
from bot.services.queues import Planning, offers_to
from bot.ui import actions, menus, wording
from bot.ui.call import Call
from bot.ui.reply import MOST_ITEMS, Button, Item, Reply, Row, Select, clip, lines
from bot.ui.wording import Players
from rules import queue
from rules.kit.prose import count, listing
from rules.match import Match
from rules.queue import Offer, Queued
from rules.step import Step, with_names

MOST_LISTED = 6
LONGEST_ENTRY = 120


def plan_button(game: HostedGame) -> list[Button]:
    """**Plan ahead**, in a game that has a use for it. That is judged from a spectator's view."""
    match, view = game.match, game.match.view(None)
    decisions = [each for seat in game.voters for each in match.game.upcoming(view, seat)]
    if len(game.voters) > 1:
        useful = bool(decisions) or queue.opens_with_a_roll(match)
    else:  # Computers keep nobody waiting, but a decision that is sure to come is worth a look.
        useful = not all(each.conditional for each in decisions)
    return [Button("Plan ahead", actions.OpenQueue(game.table.id))] if useful else []


def dropped_note(game: HostedGame, seat: int | None) -> str:
    keys = () if seat is None else game.table.seats[seat].plans.dropped
    if seat is None or not keys:
        return ""
    titles = listing(dict.fromkeys(f"**{queue.title(game.match, seat, key)}**" for key in keys))
    return f"⚠️ What you queued for {titles} no longer fitted, so it was dropped."


def overview(game: HostedGame, seat: int | None) -> tuple[str, list[Row]]:
    """The queue in words, with names left open, and up to three rows that change it."""
    if seat is None:
        return "", []
    table_id, offers, entries = game.table.id, offers_to(game, seat), game.table.seats[seat].plans.queue
    listed = [_entry(game.match, seat, entry) for entry in entries]
    text = ""
    if entries:
        more = len(entries) - MOST_LISTED
        text = lines(
            "Queued, in private:",
            *(f"- **{title}** · {steps}" for title, steps in listed[:MOST_LISTED]),
            f"- and {count(more, 'other')}" if more > 0 else "",
        )
    elif offers:
        text = "-# You can decide these ahead, in private. They are played when their time comes."
    labels = Players.at(game.table).labels
    withdrawals = [
        Item(title, actions.Withdraw(table_id, entry.key), with_names(steps, labels))
        for entry, (title, steps) in zip(entries, listed, strict=True)
    ]
    return text, [*_offer_rows(table_id, offers), Select("Withdraw…", withdrawals[:MOST_ITEMS])]


def _offer_rows(table_id: int, offers: Sequence[Offer[Any]]) -> Sequence[Row]:
    buttons = [
        Button(each.title, actions.Plan(table_id, each.decision.key), emoji="✅" if each.queued else None)
        for each in offers
        if each.line or not each.queued
    ]
    if menus.fit_a_phone(buttons):
        return menus.even_rows(buttons)
    return [Select("Decide ahead…", [Item(each.label, each.action, emoji=each.emoji) for each in buttons])]


def _entry(match: Match[Any], seat: int, entry: Queued) -> tuple[str, str]:
    """Its title and its steps."""
    steps = _typed(match, entry.steps)
    if entry.after:
        steps = f"after {_typed(match, entry.after)}, play {steps}"
    return queue.title(match, seat, entry.key), clip(steps, LONGEST_ENTRY)


def _typed(match: Match[Any], steps: Sequence[Step]) -> str:
    return "; ".join(map(match.game.spell, steps))


async def planning_message(call: Call, planning: Planning) -> Reply:
    table, line, offer = planning.game.table, planning.line, planning.offer
    players, where = Players.at(table), (table.id, offer.decision.key, planning.checksum)
    picker = menus.Picker(
        line.preview, line.seat, planning.words, partial(actions.PickAhead, *where), players
    )
    if line.steps:
        so_far = f"So far: {clip(_typed(line.base, line.steps), 4 * LONGEST_ENTRY)}"
    else:
        so_far = f"This replaces: {_typed(line.base, offer.queued.steps)}" if offer.queued else ""
    body = lines(
        f"{wording.heading(table)}, planning ahead: **{offer.title}**",
        "-# The board is shown as it may be then. Your last choice queues the decision.",
        wording.told(lines(so_far, picker.question), table),
    )
    topic = line.base.game.topic(line.preview.view(line.seat))
    controls = [
        Button("Not now", actions.OpenQueue(table.id)),
        Button("Rules", actions.Rules(table.setup.slug, topic)),
    ]
    rows = picker.rows(controls, actions.BackAhead(*where) if line.steps else None)
    return await call.pictured(body, rows, line.preview, line.seat, players, picker.words, picker.offered)
