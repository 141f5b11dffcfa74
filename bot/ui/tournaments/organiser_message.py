"""The organiser's tools."""

import re
from functools import partial
from math import ceil

from bot.services.tournaments.organising import stage
from bot.tournaments import names, plans, results
from bot.tournaments.hosted import HostedTournament
from bot.tournaments.model import Slot, Tournament
from bot.ui.reply import MOST_ITEMS, Button, Item, Reply, Select, lines
from bot.ui.tournaments import actions, wording
from bot.ui.tournaments.standings_message import games_in_pages, main_message, page_buttons
from bot.ui.wording import label


def tools(hosted: HostedTournament, clock_offset: float, done: str = "") -> Reply:
    """The organiser's page. `done` tells what they have just done."""
    tournament, number, seen = hosted.tournament, hosted.id, stage(hosted.tournament)
    course, people, last = [], [], []
    if hurry := _hurry_label(tournament):
        course.append(Button(hurry, actions.Hurry(number, seen), "success"))
    if tournament.status == "running" and not all(each.complete for each in tournament.rounds):
        more = wording.duration(plans.extension_seconds(tournament.plan))
        course.append(Button(f"Extend by {more}", actions.Extend(number, seen)))
    if tournament.open and tournament.active:
        people.append(Button("Withdraw a player…", actions.AskRemove(number)))
    if tournament.rounds and tournament.status != "cancelled":
        people.append(Button("Correct a result…", actions.AskCorrect(number)))
    last.append(Button("Post it here", actions.MoveHere(number)))
    if tournament.status == "running" and tournament.plan.format == "ladder":
        last.append(Button("Close the ladder…", actions.End(number, "close")))
    if tournament.open:
        last.append(Button("Cancel it…", actions.End(number, "cancel"), "danger"))
    blocked = "⚠️ I cannot post in its channel. Press **Post it here** in one where I can."
    content = lines(
        done, main_message(hosted, clock_offset).content, blocked if hosted.outbox.obstacle else ""
    )
    return Reply(content, [course, people, last])


def _hurry_label(tournament: Tournament) -> str | None:
    if tournament.status == "sign_up" and tournament.plan.live:
        return "Open check-in now"
    if tournament.before_start:
        return "Start now"
    return None if tournament.next_round_at is None else "Begin the next round now"


def back(hosted: HostedTournament) -> Button:
    return Button("Back", actions.Organise(hosted.id))


def labels(tournament: Tournament) -> list[str]:
    """The players' names, for selects."""
    return [label(name) for name in names.players(tournament)]


def players_to_remove(hosted: HostedTournament, page: int) -> Reply:
    tournament, called = hosted.tournament, labels(hosted.tournament)
    players = sorted(tournament.active, key=lambda player: tournament.entrants[player].name.casefold())
    items = [
        Item(called[p], actions.Remove(hosted.id, "no", tournament.entrants[p].user_id or 0)) for p in players
    ]
    paging = page_buttons(page, ceil(len(items) / MOST_ITEMS), partial(actions.AskRemove, hosted.id))
    select = Select("Pick a player", items[page * MOST_ITEMS : (page + 1) * MOST_ITEMS])
    return Reply("Whom do you want to withdraw?", [select, [*paging, back(hosted)]])


def games_to_correct(hosted: HostedTournament, page: int) -> Reply:
    tournament, called = hosted.tournament, labels(hosted.tournament)
    pages = games_in_pages(tournament, MOST_ITEMS, byes=False)
    page = min(page, len(pages) - 1)
    items = [
        Item(
            wording.result(tournament, pairing, called),
            actions.Correct(hosted.id, f"{slot.round}/{slot.table}/"),
            names.round_name(tournament, slot.round),
        )
        for slot, pairing in pages[page]
    ]
    paging = page_buttons(page, len(pages), partial(actions.AskCorrect, hosted.id))
    return Reply(
        "Which game's result do you want to set?", [Select("Pick a game", items), [*paging, back(hosted)]]
    )


def read_choice(choice: str) -> tuple[Slot, list[list[int]]]:
    """The game of a `Correct` action, and the players in each place so far."""
    round_, table, order = choice.split("/")
    places = [[int(player) for player in place.split("=")] for place in re.findall(r"[\d=]+", order)]
    return Slot(int(round_), int(table)), places


def next_place(hosted: HostedTournament, choice: str) -> Reply:
    """Asks for a game's result: at once for two, and place by place at a larger table."""
    tournament, called, (slot, order) = hosted.tournament, labels(hosted.tournament), read_choice(choice)
    pairing = results.correctable(tournament, slot, order)
    left = [player for player in pairing.players if not any(player in place for place in order)]
    end = "!" if len(left) == 1 else ""
    if len(left) == 2 and not order:
        a, b = left
        choices = {f"{a}-{b}!": f"{called[a]} wins", f"{b}-{a}!": f"{called[b]} wins", f"{a}={b}!": "A draw"}
        choices |= {f"{a}!": f"{called[b]} forfeits", f"{b}!": f"{called[a]} forfeits", "!": "Both forfeit"}
    elif not order:
        choices = {str(player): f"{called[player]} is first" for player in left} | {"!": "Everyone forfeits"}
    else:
        choices = {f"-{player}{end}": f"{called[player]} is next" for player in left}
        choices |= {
            f"={player}{end}": f"{called[player]} is level with {called[order[-1][0]]}" for player in left
        }
        choices["!"] = "The rest forfeit"
    written = wording.players(tournament)
    so_far = ", then ".join(" = ".join(written[player] for player in place) for place in order)
    content = lines(
        f"{names.round_name(tournament, slot.round)}: {wording.result(tournament, pairing, written)}",
        f"So far: {so_far}" if order else "",
        "-# Everyone is told. A game that is still running is called off. Ratings do not change.",
    )
    items = [Item(text, actions.Correct(hosted.id, choice + more)) for more, text in choices.items()]
    return Reply(content, [Select("Set the result", items), [back(hosted)]])
