"""The menus in which an organiser makes a plan."""

from collections.abc import Mapping
from datetime import datetime, timedelta

import rules
from bot import zones
from bot.tournaments import drafts, names, plans
from bot.tournaments.hosted import Draft
from bot.tournaments.model import Format, Plan, TournamentError
from bot.ui.lobby_message import PACES, option_items
from bot.ui.reply import MOST_ITEMS, Button, Item, Reply, Row, Select, lines
from bot.ui.tournaments import actions, wording
from rules.kit.prose import count

FORMATS: dict[Format, str] = {
    "swiss": "A few rounds against players with your score; nobody is knocked out",
    "round_robin": f"Everyone meets everyone; up to {plans.MOST_IN_ROUND_ROBIN} players",
    "knockout": "Lose and you are out",
    "ladder": "No rounds: challenge those above you, whenever you like",
}
ROUND_CHOICES = (2, 3, 4, 5, 6, 7, 9, 12)


def setup_message(draft: Draft, page: actions.SetupPage, now: float) -> Reply:
    plan = draft.plan_at(now)
    if not plan.games:
        return Reply("## A new tournament\nPick its game.", [Select("Game", _games("main", "game"))])
    problem = _problem(plan, now)
    create = Button("Create", actions.CreateTournament(), "success", disabled=bool(problem))
    other = (
        Button("More settings", actions.EditPlan("more"))
        if page == "main"
        else Button("Back", actions.EditPlan("main"))
    )
    start = f"It starts {wording.date(plan.first_start)}."
    if page == "main":
        rows = _main_rows(plan, draft.start_in)
    elif page == "more":
        rows = _more_rows(plan)
    else:
        rows = _time_rows(plan, now)
        start += f" Pick by the clock in `{plan.zone}`; `/settings` changes your time zone."
    content = lines(
        f"## {wording.title(plan)}", wording.summary(plan), start, f"⚠️ {problem}" if problem else ""
    )
    return Reply(content, [*rows, [create, other]])


def _problem(plan: Plan, now: float) -> str | None:
    try:
        plans.check(plan, now)
    except TournamentError as error:
        return str(error)
    return None


def _item(page: actions.SetupPage, label: str, setting: str, description: str | None = None) -> Item:
    return Item(label, actions.EditPlan(page, setting), description)


def _select(page: actions.SetupPage, placeholder: str, key: str, labels: Mapping[object, str]) -> Select:
    return Select(placeholder, [_item(page, label, f"{key}={value}") for value, label in labels.items()])


def _games(page: actions.SetupPage, key: str, table_size: int | None = None) -> list[Item]:
    infos = [info for info in rules.catalog().values() if table_size is None or table_size in info.players]
    return [
        _item(
            page, info.title, f"{key}={info.slug}", f"For {info.player_range}, about {info.minutes} minutes"
        )
        for info in infos[:MOST_ITEMS]
    ]


def _main_rows(plan: Plan, start_in: int | None) -> list[Row]:
    formats = [_item("main", names.FORMATS[key], f"format={key}", text) for key, text in FORMATS.items()]
    starts = [
        _item("main", _delay(seconds), f"in={seconds}")
        for seconds in drafts.DELAYS
        if seconds or plan.format == "ladder"
    ]
    starts.append(_item("main", "At a day and time…", "time"))
    start = f"{_local(plan):%a %d %b, %H:%M}" if start_in is None else _delay(start_in).lower()
    return [
        Select(f"Game: {plan.games[0].rules.info.title}", _games("main", "game")),
        Select(f"Format: {names.FORMATS[plan.format]}", formats),
        _select(
            "main", f"Pace: {PACES[plan.pace]}", "pace", {key: PACES[key] for key in PACES if key != "none"}
        ),
        Select(f"Start: {start}", starts),
    ]


def _delay(seconds: int) -> str:
    return f"In {wording.duration(seconds)}" if seconds else "At once"


def _more_rows(plan: Plan) -> list[Row]:
    last = plan.games[-1]
    info = last.rules.info
    options = option_items(info, last.options, lambda setting: actions.EditPlan("more", f"option={setting}"))
    sizes = [size for size in drafts.table_sizes(plan) if size != plan.table_size]
    course = [
        _item("more", text, f"repeat={key}") for key, text in wording.REPEATS.items() if key != plan.repeat
    ]
    if plan.format == "swiss":
        course += [_item("more", count(rounds, "round"), f"rounds={rounds}") for rounds in ROUND_CHOICES]
        course.append(_item("more", "As many rounds as it takes", "rounds=0"))
    if len(plan.games) > 1:
        course.append(_item("more", f"Take {info.title} out", "drop"))
    return [
        Select(f"Options of {info.title}", options),
        _select(
            "more", f"Players at a table: {plan.table_size}", "size", {n: f"Tables of {n}" for n in sizes}
        ),
        Select("Repeat, and rounds" if plan.format == "swiss" else "Repeat", course),
        Select("Add a game: the rounds take them in turn", _games("more", "add", plan.table_size)),
    ]


def _time_rows(plan: Plan, now: float) -> list[Row]:
    today, start = datetime.fromtimestamp(now, zones.tzinfo(plan.zone)).date(), _local(plan)
    days = [today + timedelta(days) for days in range(MOST_ITEMS)]
    return [
        _select("time", f"Day: {start:%A %d %B}", "day", {day: f"{day:%A %d %B}" for day in days}),
        _select("time", f"Hour: {start:%H}", "hour", {hour: f"{hour:02}:00" for hour in range(24)}),
        _select("time", f"Minute: {start:%M}", "minute", {m: f"{start:%H}:{m:02}" for m in range(0, 60, 5)}),
    ]


def _local(plan: Plan) -> datetime:
    return datetime.fromtimestamp(plan.first_start, zones.tzinfo(plan.zone))
