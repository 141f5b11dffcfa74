"""`/settings` and `/privacy`."""

import asyncio
import re
from typing import Any

from discord import app_commands

from bot import zones
from bot.model.settings import Pings, UserSettings, Vacation
from bot.services import vacations
from bot.services.errors import Refusal
from bot.ui import actions, completion, wording
from bot.ui.call import Call
from bot.ui.reply import Button, Reply, Upload, lines
from bot.ui.router import command, on_tap
from rules.info import shown
from rules.kit.prose import count

PINGS: dict[Pings, str] = {"all": "turns and reminders", "reminders": "reminders only", "none": "never"}
_HOUR = r"(\d{1,2})(?:[:.]00)?\s*(am|pm|h)?"


def read_zone(text: str) -> str:
    try:
        return zones.read_zone(text)
    except ValueError as error:
        raise Refusal(str(error)) from None


def read_quiet(text: str) -> tuple[int, int] | None:
    if text.strip().lower() in ("off", "none", "no"):
        return None
    found = re.fullmatch(rf"\s*{_HOUR}\s*(?:[-–—]|to)\s*{_HOUR}\s*", text.lower(), re.ASCII)
    if not found or max(int(found[1]), int(found[3])) > 24:
        raise Refusal("Give quiet hours as two whole hours, such as `22-8` or `10pm-8am`, or as `off`.")
    start, end = _hour(int(found[1]), found[2]), _hour(int(found[3]), found[4])
    if not 0 < (end - start) % 24 <= 16:
        raise Refusal("Quiet hours can last from 1 to 16 hours. To stop all pings, set `pings` to never.")
    return start, end


def _hour(number: int, suffix: str | None) -> int:
    return {"am": number % 12, "pm": number % 12 + 12}.get(suffix or "", number % 24)


@completion.completer
async def _zone_names(call: Call, typed: str) -> completion.Pairs:
    return await asyncio.to_thread(zones.suggest_zones, typed)


@command("See or change your pings, quiet hours, vacation, text boards and confirmations")
@app_commands.describe(
    pings="When to ping you",
    quiet_hours="When never to ping you, such as 22-8, or off",
    time_zone="For your quiet hours; type a city",
    text_boards="Add the position in words to every board",
    confirm_moves="Ask before playing a move that you tapped together",
    vacation_days="Pause your clock in all slow games for this many days; 0 ends a vacation",
)
@app_commands.choices(pings=[app_commands.Choice(name=text, value=key) for key, text in PINGS.items()])
@app_commands.autocomplete(time_zone=_zone_names)
async def settings(
    call: Call,
    pings: str | None = None,
    quiet_hours: app_commands.Range[str, 1, 40] | None = None,
    time_zone: app_commands.Range[str, 1, 100] | None = None,
    text_boards: bool | None = None,
    confirm_moves: bool | None = None,
    vacation_days: app_commands.Range[int, 0, vacations.DAYS_A_YEAR] | None = None,
) -> Reply:
    given = {"pings": pings if pings in PINGS else None, "text_boards": text_boards, "confirm": confirm_moves}
    changes: dict[str, Any] = {key: value for key, value in given.items() if value is not None}
    if quiet_hours:
        changes["quiet"] = read_quiet(quiet_hours)
    if time_zone:
        changes["zone"] = await asyncio.to_thread(read_zone, time_zone)
    if vacation_days is not None:
        await call.app.vacations.take(call.actor, vacation_days)
    if changes or vacation_days is not None:
        return Reply(
            lines("Saved.", _listed(call, await call.app.preferences.change(call.actor.id, **changes)))
        )
    mine = await call.app.preferences.of(call.actor.id)
    return Reply(lines("Change these with the options of `/settings`.", _listed(call, mine)))


def _listed(call: Call, mine: UserSettings) -> str:
    quiet = f"{mine.quiet[0]}:00 to {mine.quiet[1]}:00" if mine.quiet else "off"
    return lines(
        f"- Pings: **{PINGS[mine.pings]}**",
        f"- Quiet hours: **{quiet}**",
        f"- Time zone: `{mine.zone}`, where it is now {zones.local_time(mine.zone, call.app.clock.wall())}",
        f"- Text boards: **{shown(mine.text_boards)}**",
        f"- Confirm moves: **{shown(mine.confirm)}**",
        _vacation(mine.vacation, call.app.clock.wall()),
    )


def _vacation(vacation: Vacation, now: float) -> str:
    state = f"**on**, ending {wording.moment(vacation.until)}" if vacation.until > now else "**off**"
    return f"- Vacation: {state}, with {count(vacations.days_left(vacation, now), 'day')} left this year"


@command("See, export or delete what Parlor stores about you")
async def privacy(call: Call) -> Reply:
    games = count(await call.app.privacy.count_games(call.actor.id), "game")
    days = count(call.app.config.forget_server_after_days, "day")
    content = lines(
        "**What Parlor stores about you**, across all servers and chats:",
        f"- your Discord id and names, in the {games} that you joined or were invited to;",
        "- your moves in those games, and your results and ratings;",
        "- the tournaments that you entered or set up;",
        "- your puzzle attempts, your study boards and your last upload;",
        "- any standing offer of yours, and the games that you want a ping for;",
        "- your `/settings`, if you have changed any.",
        f"It never reads your messages. A server's data goes {days} after Parlor is removed from it.",
    )
    buttons = [
        Button("Export it", actions.Export(), "primary"),
        Button("Delete it…", actions.AskForget(), "danger"),
    ]
    return Reply(content, [buttons])


@on_tap
async def export(call: Call, tap: actions.Export) -> Reply:
    file = Upload("parlor-export.json", await call.app.privacy.export(call.actor.id))
    file = await asyncio.to_thread(file.within, call.interaction.filesize_limit)
    return Reply("This is everything stored about you.", files=[file])


@on_tap
async def ask_forget(call: Call, tap: actions.AskForget) -> Reply:
    return Reply(
        "This deletes your settings, results, ratings, puzzles and study boards, for good. Your seats become "
        "anonymous so that other people keep their games, and a computer takes over those still running. "
        "You are withdrawn from tournaments. Messages that are already in Discord stay there.",
        [[Button("Delete everything about me", actions.Forget(), "danger")]],
    )


@on_tap
async def forget(call: Call, tap: actions.Forget) -> Reply:
    await call.app.privacy.forget_person(call.actor.id)
    return Reply("Done. Parlor stores nothing about you now.")
