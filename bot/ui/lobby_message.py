"""A table's lobby, and the heading that it becomes."""

from bot.model import Order, Pace, Table
from bot.ui import wording
from bot.ui.menus import rules_button
from bot.ui.reply import Button, Item, Reply, Row, Select, action_id, lines
from rules.info import shown
from rules.kit.prose import listing

PACES: dict[Pace, str] = {
    "none": "no clock",
    "live": "live, 5 minutes a move",
    "daily": "daily, 24 hours a move",
}
ORDERS: dict[Order, str] = {
    "shuffled": "shuffled",
    "joined": "as listed",
    "reversed": "last listed goes first",
}
LEVELS = {
    "easy": "Makes mistakes; good for a first game",
    "normal": "Looks a little way ahead",
    "hard": "Plays as well as it can",
}


def lobby_message(table: Table) -> Reply:
    info, title = table.game.info, wording.heading(table)
    seated = [
        f"<@{s.person.id}>" if s.person else name for s, name in zip(table.seats, table.names, strict=True)
    ]
    if table.status == "cancelled" and not table.started_at:
        return Reply(f"{title} was called off.")
    if table.status != "lobby":
        return Reply(lines(f"{title}: {listing(seated)}. Anyone may watch.", f"-# {_set_up(table)}"))
    if table.shelved:
        pick_up = Button("Pick it up", action_id("board", table.id), "primary")
        return Reply(f"The lobby of {title} was put away, since nothing happened for a day.", [[pick_up]])
    invited = listing(f"<@{each}>" for each in table.invited)
    content = lines(
        f"<@{table.host_id}> invites {invited} to {title}."
        if table.invited
        else f"Who wants to play {title}?",
        f"{info.blurb} For {table.players or info.player_range}, about {info.minutes} minutes.",
        f"**Players:** {listing(seated)}",
        _next(table),
        f"-# {_set_up(table)}",
    )
    return Reply(content, _controls(table))


def _next(table: Table) -> str:
    info, seats = table.game.info, len(table.seats)
    if seats not in info.players:
        if table.invited:
            return "Press **Join** to accept. Nothing starts until then."
        missing = (table.players or next(each for each in info.players if each > seats)) - seats
        return f"It needs {missing} more. Press **Join**, or the host can add a computer."
    if problem := table.game.check(seats, info.settle(table.options)):
        return f"⚠️ {problem}"
    return (
        "Everyone is here. Press **Start**."
        if seats == table.most_seats
        else "The host can press **Start**, or wait for more."
    )


def _set_up(table: Table) -> str:
    info = table.game.info
    values = info.settle(table.options)
    parts = [f"{option.label}: {shown(values[option.key])}" for option in info.options]
    parts += [f"Pace: {PACES[table.pace]}", f"Hints: {shown(table.hints)}"]
    return " · ".join(parts + [f"Seats: {ORDERS[table.order]}"] * (table.status == "lobby"))


def _controls(table: Table) -> list[Row]:
    info, ready = table.game.info, len(table.seats) in table.game.info.players
    buttons = [
        Button("Join", action_id("join", table.id), "secondary" if ready else "primary"),
        Button("Leave or decline" if table.invited else "Leave", action_id("leave", table.id)),
        Button("Start", action_id("start", table.id), "success" if ready else "secondary"),
        rules_button(table.slug),
        Button("Learn", action_id("learn", table.slug)),
    ]
    computers = [Item(f"Add a computer: {level}", level, text) for level, text in LEVELS.items()]
    computers += [Item("Remove the computers", "none")] * any(seat.computer for seat in table.seats)
    values = info.settle(table.options)
    options = [
        Item(f"{option.label}: {shown(value)}", f"{option.key}={shown(value)}", option.help)
        for option in info.options
        for value in option.values
        if value != values[option.key]
    ]
    manner = [Item(f"Pace: {text}", f"pace={pace}") for pace, text in PACES.items() if pace != table.pace]
    manner += [
        Item(
            f"Hints: {shown(not table.hints)}",
            f"hints={shown(not table.hints)}",
            "Games with hints are not rated",
        )
    ]
    manner += [
        Item(f"Seats: {text}", f"order={order}") for order, text in ORDERS.items() if order != table.order
    ]
    selects = [
        Select("Add a computer", action_id("computer", table.id), computers),
        Select("Game options", action_id("option", table.id), options),
        Select("Pace, hints and seat order", action_id("manner", table.id), manner),
    ]
    return [buttons, *(select for select in selects if select.items)]
