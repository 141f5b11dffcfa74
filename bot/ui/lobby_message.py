"""A table's lobby, and the heading that it becomes."""

from collections.abc import Callable, Collection
from functools import partial

from bot.model.setup import Order, Pace
from bot.model.table import Table
from bot.services import readiness
from bot.ui import actions, wording
from bot.ui.ids import Action
from bot.ui.reply import Button, Item, Reply, Row, Select, lines
from rules.game import Level
from rules.info import Info, Options, shown
from rules.kit.prose import listing

PACES: dict[Pace, str] = {
    "none": "no clock",
    "live": "live, 5 minutes a move",
    "daily": "daily, 24 hours a move",
    "three_days": "3 days a move",
    "weekly": "7 days a move",
    "bank": "time bank, 3 days + 12 hours a turn",
}
ORDERS: dict[Order, str] = {
    "shuffled": "shuffled",
    "joined": "as listed",
    "reversed": "last listed goes first",
}
LEVELS: dict[Level, str] = {
    "easy": "Makes mistakes; good for a first game",
    "normal": "Looks a little way ahead",
    "hard": "Looks well ahead; a real opponent",
    "expert": "Plays as well as it can, and thinks longer in slow games",
}
NO_COMPUTERS = "No computer moves for a person"
AS_A_GUEST = "-# Here I can only answer commands and taps, so there are no clocks, reminders or threads."


def lobby_message(table: Table, pinged: Collection[int]) -> Reply:
    info, title, seated = table.info, wording.heading(table), listing(wording.names(table))
    if table.status == "cancelled" and not table.dates.started:
        return Reply(wording.called_off(table))
    guest_note = "" if table.place.can_post else AS_A_GUEST
    under_way = f"{title}: {seated}. Anyone may watch."
    if table.fixture:
        conduct = "A tournament game: no hints or stand-ins, and missing a deadline loses."
        return Reply(lines(under_way, f"-# {conduct} Pace: {PACES[table.setup.pace]}"))
    if table.status != "lobby":
        return Reply(lines(under_way, f"-# {_set_up(table)}", guest_note))
    if table.shelved:
        pick_up = Button("Pick it up", actions.ShowBoard(table.id), "primary")
        return Reply(f"The lobby of {title} was put away, since nothing happened for a day.", [[pick_up]])
    opening = f"Who wants to play {title}?"
    if invited := [wording.person(each, pinged) for each in table.lobby.invited]:
        opening = f"{wording.host(table)} invites {listing(invited)} to {title}."
    players = table.setup.players or info.player_range
    if table.lobby.closed:
        opening = opening if invited else f"{title}, by invitation."
        players = max(len(table.seats) + len(invited), info.players[0])
    content = lines(
        opening,
        f"{info.blurb} For {players}, about {info.minutes} minutes.",
        f"**Players:** {seated}",
        _next(table, pinged),
        f"-# {_set_up(table)}",
        guest_note,
    )
    return Reply(content, [_buttons(table), *_selects(table)])


def _next(table: Table, pinged: Collection[int]) -> str:
    info, setup, seats = table.info, table.setup, len(table.seats)
    if asked := [wording.addressed(table, at, pinged) for at in readiness.asked(table)]:
        return f"{listing(asked)}, this game is live. Press **Ready**, and it starts once all are here."
    if table.lobby.closed and not table.lobby.invited and len(table.people) == 1:
        return "Nobody is invited any more. The host can open it to anyone, or add a computer."
    if seats not in info.players:
        if table.lobby.invited:
            return "Press **Join** to accept. Nothing starts until then."
        missing = (setup.players or next(each for each in info.players if each > seats)) - seats
        return f"It needs {missing} more. Press **Join**, or the host can add a computer."
    if problem := setup.rules.check(seats, info.settle(setup.options)):
        return f"⚠️ {problem}"
    if table.full:
        return "Everyone is here. Press **Start**."
    return "The host can press **Start**, or wait for more."


def _set_up(table: Table) -> str:
    setup, values = table.setup, table.info.settle(table.setup.options)
    parts = [wording.option_set(option, values[option.key]) for option in table.info.options]
    parts += [f"Pace: {PACES[setup.pace]}", f"Hints: {shown(setup.allowed.hints)}"]
    if not setup.allowed.computers:
        parts.append(NO_COMPUTERS)
    if table.status == "lobby":
        parts.append(f"Seats: {ORDERS[setup.order]}")
    return " · ".join(parts)


def _buttons(table: Table) -> list[Button]:
    ready = len(table.seats) in table.info.players
    return [
        Button("Join", actions.Join(table.id), "secondary" if ready else "primary"),
        Button("Leave or decline" if table.lobby.invited else "Leave", actions.Leave(table.id)),
        Button(
            "Ready" if readiness.asked(table) else "Start",
            actions.Start(table.id),
            "success" if ready else "secondary",
        ),
        Button("Rules", actions.Rules(table.setup.slug)),
        Button("Learn", actions.Learn(table.setup.slug)),
    ]


def _selects(table: Table) -> list[Row]:
    computers = [
        Item(f"Add a computer: {level}", actions.SetComputers(table.id, level), text)
        for level, text in LEVELS.items()
    ]
    if any(seat.computer for seat in table.seats):
        computers.append(Item("Remove the computers", actions.SetComputers(table.id, "none")))
    options = option_items(table.info, table.setup.options, partial(actions.SetOption, table.id))
    return [
        Select("Add a computer", computers),
        Select("Game options", options),
        Select("Pace, hints and seat order", _hosting_items(table)),
        Select("Remove a player", _removals(table)),
    ]


def option_items(info: Info, options: Options, change: Callable[[str], Action]) -> list[Item]:
    """One for each value that an option could be changed to. `change` takes a setting such as `locks=4`."""
    values = info.settle(options)
    return [
        Item(wording.option_set(option, value), change(f"{option.key}={shown(value)}"), option.help)
        for option in info.options
        for value in option.offered
        if value != values[option.key]
    ]


def _removals(table: Table) -> list[Item]:
    names = zip(table.seats, wording.Players.at(table).labels, strict=True)
    guests = {seat.person.id: name for seat, name in names if seat.person}
    guests |= {each.id: wording.label(each.name or "the invited player") for each in table.lobby.invited}
    return [
        Item(f"Remove {name}", actions.RemovePlayer(table.id, user_id))
        for user_id, name in guests.items()
        if user_id != table.lobby.host_id
    ]


def _hosting_items(table: Table) -> list[Item]:
    def item(label: str, setting: str, description: str | None = None) -> Item:
        return Item(label, actions.SetHosting(table.id, setting), description)

    setup, hints = table.setup, shown(not table.setup.allowed.hints)
    paces = [pace for pace in PACES if pace != setup.pace and table.place.can_post]
    opening = [item("Open it to anyone", "open=on")] if table.lobby.closed else []
    return [
        *opening,
        *(item(f"Pace: {PACES[pace]}", f"pace={pace}") for pace in paces),
        item(NO_COMPUTERS, "computers=off", "Running out of time loses")
        if setup.allowed.computers
        else item("A computer may move for a person", "computers=on", "It covers a missed deadline"),
        item(f"Hints: {hints}", f"hints={hints}", "Games with hints are not rated"),
        *(item(f"Seats: {text}", f"order={order}") for order, text in ORDERS.items() if order != setup.order),
    ]
