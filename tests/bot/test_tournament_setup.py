import re
from datetime import datetime
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.services.clock import DAY, MINUTE
from tests.bot.club import controls, labels
from tests.bot.organiser import Event, options, pick, words


def can_create(panel):
    return not next(each for each in controls(panel) if each.get("label") == "Create").get("disabled")


async def test_three_taps_open_a_tournament(club):
    panel = await club.ann.tap(await club.ann.slash("tournament"), "New tournament")
    panel = await pick(club.ann, panel, "Volcano")
    await club.ann.tap(panel, "Create")
    assert "Volcano Swiss" in club.board().content and labels(club.board())[0] == "Check in"
    assert "Volcano Swiss" in options(await club.bob.slash("tournament"))


async def test_a_second_tap_on_create_opens_no_second_tournament(club):
    panel = await club.ann.slash("tournament", game="volcano")
    await club.ann.tap(panel, "Create")
    assert "set-up is finished" in (await club.ann.press_old(panel, "t-create")).content
    assert len(club.public()) == 1


async def test_an_old_menu_of_times_asks_for_the_game_of_a_new_set_up(club):
    old = await club.ann.choose(await club.ann.slash("tournament", game="volcano"), "time")
    await club.ann.tap(await club.ann.slash("tournament"), "New tournament")
    panel = await club.ann.choose(old, "hour=19")
    assert "Pick its game" in panel.content and "Volcano" in options(panel)


async def test_the_start_is_read_in_the_organisers_zone_and_a_past_one_is_refused(club):
    await club.ann.slash("settings", time_zone="Tokyo")
    panel = await club.ann.choose(await club.ann.slash("tournament", game="volcano"), "time")
    today, tomorrow = [value for value in options(panel).values() if value.startswith("day=")][:2]
    panel = await club.ann.choose(await club.ann.choose(panel, today), "hour=0")
    assert "has passed" in panel.content and not can_create(panel)
    assert "has passed" in (await club.ann.press_old(panel, "t-create")).content
    for setting in (tomorrow, "hour=19", "minute=30"):
        panel = await club.ann.choose(panel, setting)
    await club.ann.tap(panel, "Create")
    shown = datetime.fromtimestamp(
        int(re.search(r"<t:(\d+):f>", club.board().content)[1]), ZoneInfo("Asia/Tokyo")
    )
    assert f"day={shown:%Y-%m-%d %H:%M}" == f"{tomorrow} 19:30"


async def test_a_game_that_does_not_fit_the_format_is_refused_and_one_that_can_is_fitted(club):
    panel = await club.ann.slash("tournament", game="zagami")
    assert "tables of 4" in panel.content and can_create(panel)
    panel = await club.ann.choose(panel, "format=ladder")
    assert "games are for 2 players" in panel.content and not can_create(panel)
    panel = await club.ann.choose(panel, "game=ice-towers")
    assert "turns" in panel.content and can_create(panel)


@pytest.mark.parametrize(
    "button",
    [
        "t-plan:main:hour=99",
        "t-plan:more:size=1",
        "t-plan:time:day=0001-01-01",
        "t-plan:more:option=no=such",
        "t-show:99",
        f"t-join:{2**70}",
        "t-correct:1:0/0/5-5!",
        "t-correct:1:7/7/",
        "t-challenge:1:9",
        "t-remove:1:yes:5",
    ],
)
async def test_a_button_that_was_never_offered_changes_nothing(club, button):
    event = await Event.start(club, 2, by=club.ann)
    before, panel = await event.stored(), await club.ann.slash("tournament", game="volcano")
    assert "went wrong" not in (await club.ann.press_old(panel, button)).content
    assert await event.stored() == before


async def test_names_stay_text(club):
    event = await Event.open(club, 0, title="@everyone `x` <@5> **{0}**")
    assert "@everyone" not in event.message.content and "<@5>" not in event.message.content


async def test_a_live_tournament_calls_to_check_in_and_starts_with_those_who_did(club):
    event = await Event.open(club, 3, "in=1800")
    await club.wait(20 * MINUTE)
    (call,) = event.announced("Check-in is open")
    assert club.pinged(call) == {"ann", "bob", "cat"}
    for person in (club.ann, club.cat):
        assert "checked in" in (await person.tap(call, "Check in")).content
    await club.wait(10 * MINUTE)
    assert set((await event.games())[1]) == {club.ann, club.cat}


async def test_too_few_players_call_it_off_and_a_weekly_one_opens_again(club):
    event = await Event.open(club, 1, "pace=daily", more=["repeat=weekly"])
    assert "needs 2 players" in (await event.organise("Start now")).content
    await club.restart(down_for=DAY)
    await club.wait(1)
    assert "called off, since it needed 2 players" in event.message.content
    await club.restart()
    (following,) = event.announced("Press **Join**")
    assert f"<t:{int((await event.stored()).starts_at + 7 * DAY)}:f>" in following.content


async def test_only_the_organiser_and_managers_have_the_tools(club):
    event = await Event.start(club, 2)
    assert "Only its organiser" in (await club.ann.tap(event.message, "Organise")).content
    for button in ("t-end:1:cancel:yes", "t-correct:1:0/0/0-1!", f"t-remove:1:yes:{club.bob.id}", "t-here:1"):
        assert "Only its organiser" in (await club.ann.press_old(event.message, button)).content
    assert "Cancel it…" in labels(await club.manager().tap(event.message, "Organise"))


async def test_one_person_may_organise_two_at_a_time(club):
    for _ in range(3):
        reply = await club.ann.tap(await club.ann.slash("tournament", game="volcano"), "Create")
    assert "only a manager may have more" in reply.content


async def test_a_tournament_in_a_private_channel_is_hidden_from_the_rest(club):
    overwrites = {club.ann.actor: discord.PermissionOverwrite(view_channel=False)}
    hidden = club.guild.create_text_channel("staff", overwrites=overwrites)
    await Event.open(club, 0, where=hidden, title="Staff cup")
    listing = await club.ann.slash("tournament")
    assert "Staff" not in words(listing) and not options(listing)
    assert "no such tournament" in (await club.ann.press_old(listing, "t-show:1")).content
