"""`/settings` and `/privacy`."""

import re
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from discord import app_commands
from msgspec.structs import replace

from bot.manager import privacy as stored
from bot.manager.errors import Refusal
from bot.settings import Pings, UserSettings
from bot.storage import lookups, people
from bot.ui import completion
from bot.ui.call import Call, Interaction
from bot.ui.reply import Button, Reply, Upload, lines
from bot.ui.router import action, answer
from rules.info import shown
from rules.kit.prose import count
from rules.spelling import split

PINGS: dict[Pings, str] = {"all": "turns and reminders", "reminders": "reminders only", "none": "never"}
_HOUR = r"(\d{1,2})(?:[:.]00)?\s*(am|pm|h)?"


@cache
def _zones() -> dict[str, str]:
    return {"".join(split(zone.replace("+", "plus"))): zone for zone in sorted(available_timezones())}


def read_zone(text: str) -> str:
    """A full name such as `Europe/Paris`, or just its city."""
    letters = "".join(split(text.replace("+", "plus")))
    cities = (zone for zone in _zones().values() if "".join(split(zone.rpartition("/")[2])) == letters)
    if zone := _zones().get(letters) or (not re.search(r"\d", text) and next(cities, None)):
        return zone
    raise Refusal(
        "I do not know that time zone. Start typing a big city near you, such as `Paris`, and pick it."
    )


def read_quiet(text: str) -> tuple[int, int] | None:
    if text.strip().lower() in ("off", "none", "no"):
        return None
    found = re.fullmatch(rf"\s*{_HOUR}\s*(?:[-–—]|to)\s*{_HOUR}\s*", text.lower(), re.ASCII)
    if not found or max(int(found[1]), int(found[3])) > 24:
        raise Refusal("Give quiet hours as two whole hours, such as `22-8` or `10pm-8am`, or as `off`.")
    start, end = (
        int(hour) % 12 + 12 * (half == "pm") if half in ("am", "pm") else int(hour) % 24
        for hour, half in (found.group(1, 2), found.group(3, 4))
    )
    if not 0 < (end - start) % 24 <= 16:
        raise Refusal("Quiet hours can last from 1 to 16 hours. To stop all pings, set `pings` to never.")
    return start, end


@completion.completer
async def _zone_names(call: Call, typed: str) -> completion.Pairs:
    return completion.matching(((zone, zone) for zone in _zones().values()), typed)


@app_commands.command(description="See or change your pings, quiet hours, text boards and confirmations")
@app_commands.describe(
    pings="When to ping you",
    quiet_hours="When never to ping you, such as 22-8, or off",
    time_zone="For your quiet hours; type a city",
    text_boards="Add the position in words to every board",
    confirm_moves="Ask before playing a move that you tapped together",
)
@app_commands.choices(pings=[app_commands.Choice(name=text, value=key) for key, text in PINGS.items()])
@app_commands.autocomplete(time_zone=_zone_names)
async def settings(
    interaction: Interaction,
    pings: str | None = None,
    quiet_hours: app_commands.Range[str, 1, 40] | None = None,
    time_zone: app_commands.Range[str, 1, 60] | None = None,
    text_boards: bool | None = None,
    confirm_moves: bool | None = None,
) -> None:
    async def handle(call: Call) -> Reply:
        given = {
            "pings": pings if pings in PINGS else None,
            "text_boards": text_boards,
            "confirm": confirm_moves,
        }
        changes: dict[str, Any] = {key: value for key, value in given.items() if value is not None}
        changes |= {"quiet": read_quiet(quiet_hours)} if quiet_hours else {}
        changes |= {"zone": read_zone(time_zone)} if time_zone else {}
        mine = replace(await people.settings_of(call.parlor.db, call.actor.id), **changes)
        if changes:
            await people.save_user_settings(call.parlor.db, call.actor.id, mine)
        return Reply(
            lines("Saved." if changes else "Change these with the options of `/settings`.", _listed(mine))
        )

    await answer(interaction, handle)


def _listed(mine: UserSettings) -> str:
    quiet = f"{mine.quiet[0]}:00 to {mine.quiet[1]}:00" if mine.quiet else "off"
    return lines(
        f"- Pings: **{PINGS[mine.pings]}**",
        f"- Quiet hours: **{quiet}**",
        f"- Time zone: `{mine.zone}`",
        f"- Text boards: **{shown(mine.text_boards)}**",
        f"- Confirm moves: **{shown(mine.confirm)}**",
    )


@app_commands.command(description="See, export or delete what Parlor stores about you")
async def privacy(interaction: Interaction) -> None:
    async def handle(call: Call) -> Reply:
        games = count(len(await lookups.naming_user(call.parlor.db, call.actor.id)), "game")
        days = count(call.parlor.config.forget_server_after_days, "day")
        content = lines(
            "**What Parlor stores about you**, across all servers:",
            f"- your Discord id and names, in the {games} that you joined or were invited to;",
            "- your moves in those games, and your results and ratings;",
            "- your `/settings`, if you have changed any.",
            f"It never reads your messages. A server's data goes {days} after Parlor is removed from it.",
        )
        return Reply(
            content, [[Button("Export it", "export", "primary"), Button("Delete it…", "forget", "danger")]]
        )

    await answer(interaction, handle)


@action("export", "new")
async def export(call: Call) -> Reply:
    file = Upload("parlor-export.json", await stored.export(call.tables, call.actor.id))
    return Reply("This is everything stored about you.", files=[file.within(call.interaction.filesize_limit)])


@action("forget")
async def ask_forget(call: Call) -> Reply:
    return Reply(
        "This deletes your settings, results and ratings on every server, for good. Your seats become "
        "anonymous so that other people keep their games, and a computer takes over those still running. "
        "Messages that are already in Discord stay there.",
        [[Button("Delete everything about me", "forgotten", "danger")]],
    )


@action("forgotten")
async def forget(call: Call) -> Reply:
    await stored.forget_person(call.tables, call.actor.id)
    return Reply("Done. Parlor stores nothing about you now.")
