"""The server's list of games, standing offers, and pings for those who asked."""

import asyncio
import json

import discord

from bot.model.place import Place
from bot.model.seat import Person
from bot.services.actor import Actor
from tests.bot.acts import DAY, HOUR, forget
from tests.bot.club import labels, shown


async def drafted(person, *slugs, pace=None, where=None):
    page = await person.slash("games", where, find=True)
    page = await person.press(page, "seeking")
    if "Withdraw or change" in labels(page):
        await person.tap(page, "Withdraw or change")
    for slug in slugs:
        await person.choose(page, f"+{slug}")
    if pace:
        await person.choose(page, pace)
    return page


async def offer(person, *slugs, **more):
    return await person.tap(await drafted(person, *slugs, **more), "Post the offer")


async def alert(person, slug, where=None):
    await person.choose(
        await person.tap(await person.slash("games", where, find=True), "Ping me…"), f"+{slug}"
    )


def staff_channel(club):
    """A channel that only the person who comes with it can read."""
    role = club.guild.create_role("staff")
    overwrites = {
        club.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        role: discord.PermissionOverwrite(view_channel=True),
    }
    club.env.backend.get_member(club.guild.id, club.client.user.id).role_ids.append(role.id)
    return club.guild.create_text_channel("staff", overwrites=overwrites), club.join("sue", roles=[role])


async def tables(club):
    return len(await club.client.app._store.find.in_server(club.guild.id, open=True))


async def test_the_list_joins_a_lobby_and_opens_a_game_from_another_channel(club):
    await club.start("martian-chess")
    await club.cat.slash("play", game="ice-dice", pace="weekly")
    lobby, elsewhere = club.board(), club.guild.create_text_channel("chat")
    page = await club.dan.tap(await club.dan.slash("games", elsewhere), "Find a game")
    assert "Ice Dice #2 with cat" in shown(page) and "7 days a move" in shown(page)
    assert "You are watching" in (await club.dan.choose(page, "1")).content
    await club.dan.tap(page, "Join Ice Dice #2")
    assert "cat and dan" in lobby.content


async def test_the_list_leaves_out_what_is_hidden_closed_full_or_put_away(club):
    await club.ann.slash("play", game="treehouse")
    await club.wait(DAY)
    staff, sue = staff_channel(club)
    await sue.slash("play", staff, game="ice-dice")
    await sue.slash("play", staff, game="martian-chess", computer="easy")
    await offer(sue, "homeworlds", where=staff)
    await club.bob.slash("play", game="ice-dice", opponent=club.cat)
    page = await club.dan.slash("games", find=True)
    assert "Nobody is looking" in page.content and not page.embeds
    assert "no longer stands" in (await club.dan.press_old(page, f"seeker:{sue.id}")).content
    assert "Join Ice Dice #4" in labels(await club.cat.slash("games", find=True))
    assert "offer stands" in (await offer(club.dan, "homeworlds")).content


async def test_the_list_pages_through_many_lobbies(club):
    for person in club.people:
        await person.slash("play", game="black-ice")
    page = await club.join("zoe").slash("games", find=True)
    assert "Join Black ICE #1".casefold() not in map(str.casefold, labels(page))
    await club.people[-1].tap(page, "More lobbies")
    assert labels(page)[0].endswith("#1")


async def test_offers_match_on_a_game_and_a_pace_and_are_used_up(club):
    await offer(club.ann, "homeworlds", "martian-chess")
    await offer(club.bob, "martian-chess", pace="daily")
    await club.restart()
    assert (
        "You are playing **Martian Chess** #1 with **ann**"
        in (await offer(club.cat, "martian-chess", "ice-dice")).content
    )
    table = (await club.hosted()).table
    assert (table.status, table.setup.pace, table.place.parent_id) == (
        "playing",
        "three_days",
        club.channel.id,
    )
    listed = await club.dan.says("games", find=True)
    assert "bob: Martian Chess (daily" in listed and "ann:" not in listed and "cat:" not in listed


async def test_two_offers_of_one_person_are_not_paired(club):
    first = await drafted(club.ann, "martian-chess")
    await club.ann.tap(first, "Post the offer")
    second = await offer(club.ann, where=club.guild.create_text_channel("chat"))
    await club.ann.press_old(first, "seek")
    assert "your own offer" in (await club.ann.press_old(second, f"seeker:{club.ann.id}")).content
    assert await tables(club) == 0 and (await club.bob.says("games", find=True)).count("ann") == 1


async def test_two_offers_that_match_one_person_at_once_give_them_one_game(club):
    await offer(club.ann, "martian-chess", "ice-dice")
    await drafted(club.bob, "martian-chess")
    await drafted(club.cat, "ice-dice")
    place = Place(club.channel.id, club.guild.id)
    actors = [Actor(Person(each.id, each.name), place, each.id) for each in (club.bob, club.cat)]
    with club.env._bot_scope():
        await asyncio.gather(*(club.client.app.offers.post(each, thread=False) for each in actors))
    await club.env.settle()
    assert await tables(club) == 1 and set((await club.hosted()).table.names) == {"ann", "bob"}
    assert "cat: Ice Dice" in await club.dan.says("games", find=True)


async def test_an_offer_is_taken_from_the_list_once_and_only_on_the_terms_that_were_shown(club):
    await offer(club.ann, "martian-chess")
    bobs, cats, dans = [
        await each.choose(await each.slash("games", find=True), str(club.ann.id)) for each in club.people[1:4]
    ]
    await offer(club.ann, pace="weekly")
    assert "no longer stands" in (await club.dan.tap(dans, "Play Martian Chess")).content
    await offer(club.ann, pace="three_days")
    assert "You are playing" in (await club.bob.tap(bobs, "Play Martian Chess")).content
    assert "no longer stands" in (await club.cat.tap(cats, "Play Martian Chess")).content


async def test_a_live_offer_waits_for_its_maker_to_be_ready_and_lapses_in_an_hour(club):
    await offer(club.ann, "martian-chess", pace="live")
    await club.wait(HOUR / 2)
    await offer(club.bob, "martian-chess", pace="live")
    assert not (await club.hosted()).started and club.pinged(club.board()) == {"ann"}
    await club.ann.tap(club.board(), "Ready")
    assert (await club.hosted()).started
    await offer(club.cat, "ice-dice", pace="live")
    await club.wait(HOUR)
    assert "offer stands" in (await offer(club.dan, "ice-dice", pace="live")).content


async def test_an_offer_is_passed_over_while_its_maker_is_on_vacation_or_has_no_room(club):
    await club.manager().slash("admin settings", games=1)
    await offer(club.ann, "martian-chess")
    await club.ann.slash("settings", vacation_days=1)
    await offer(club.bob, "martian-chess")
    await club.bob.slash("play", game="ice-dice")
    assert "offer stands" in (await offer(club.cat, "martian-chess")).content and await tables(club) == 1


async def test_a_new_offer_says_that_it_has_no_games_yet(club):
    assert "Games: **none yet**" in shown(await drafted(club.ann))


async def test_an_offer_needs_a_game_from_the_menu(club):
    page = await drafted(club.ann)
    assert "at least one game" in (await club.ann.press_old(page, "seek")).content
    assert "not one of the games" in (await club.ann.press_old(page, "seekgame:+chess")).content
    assert "any game" in (await club.ann.tap(page, "Any game")).content
    await club.ann.tap(page, "Post the offer")
    theirs = await club.bob.choose(await club.bob.slash("games", find=True), str(club.ann.id))
    assert "**Homeworlds** #1" in (await club.bob.choose(theirs, "homeworlds")).content


async def test_those_who_asked_are_pinged_for_a_lobby_or_an_offer_but_not_too_often(club):
    for person in (club.ann, club.bob, club.cat):
        await alert(person, "ice-dice")
    await club.cat.slash("settings", quiet_hours="23-8")
    await club.dan.slash("play", game="ice-dice", opponent=club.people[4])
    await club.dan.slash("play", game="treehouse")
    assert len(club.public()) == 2
    await club.ann.slash("play", game="ice-dice")
    assert club.pinged(club.board()) == {"bob"}
    assert "You are in" in (await club.bob.tap(club.board(), "Join")).content
    await offer(club.dan, "ice-dice")
    assert club.pinged(club.board()) == {"ann"}
    await club.wait(8 * HOUR)
    await club.bob.tap(await club.bob.tap(await club.bob.slash("games", find=True), "Ping me…"), "Clear")
    await offer(club.dan)
    assert club.pinged(club.board()) == {"ann", "cat"}
    assert "Play Ice Dice" in labels(await club.cat.tap(club.board(), "See the offer"))


async def test_nobody_is_pinged_into_a_channel_that_they_may_not_read(club):
    staff, sue = staff_channel(club)
    await alert(club.ann, "ice-dice")
    await sue.slash("play", staff, game="ice-dice")
    assert not any(club.pinged(each) for each in club.public())


async def test_offers_and_alerts_are_exported_and_deleted(club):
    for person in (club.ann, club.bob):
        await offer(person, "homeworlds" if person is club.ann else "ice-dice")
        await alert(person, "treehouse")
    privacy = club.client.app.privacy
    exported = json.loads(await privacy.export(club.ann.id))
    assert exported["offers"][0]["slugs"] == ["homeworlds"] and exported["alerts"][0]["slug"] == "treehouse"
    await forget(club.ann)
    exported = json.loads(await privacy.export(club.ann.id))
    assert exported["offers"] == exported["alerts"] == []
    await privacy.note_servers([])
    await club.wait(31 * DAY)
    exported = json.loads(await privacy.export(club.bob.id))
    assert exported["offers"] == exported["alerts"] == []


async def test_a_nickname_stays_text_in_lists_and_pings(club):
    rude = club.join("zed", nick="@everyone `x` [a](b.c) \u202e")
    await alert(club.ann, "ice-dice")
    await offer(rude, "ice-dice")
    ping = club.board()
    await rude.slash("play", game="treehouse")
    said = [ping.content, (await club.ann.tap(ping, "See the offer")).content]
    for text in (*said, await club.ann.says("games", find=True)):
        assert "everyone" in text and not any(each in text for each in ("@everyone", "`x`", "[a]", "\u202e"))
    assert club.pinged(ping) == {"ann"}
