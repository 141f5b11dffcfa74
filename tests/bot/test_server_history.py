"""`/leaderboard` and `/stats`."""

import re

import pytest

from bot.model.results import Rating
from bot.model.season import Season
from bot.services.ratings import points
from tests.bot.acts import DAY, forget, resign
from tests.bot.club import controls, labels, shown
from tests.bot.test_finding import staff_channel


async def won(club, winner, loser, game="martian-chess", where=None):
    """A rated game."""
    await club.start(game, among=[winner, loser], where=where)
    table_id = re.search(r"#(\d+)", club.board().content)[1]
    for person in (winner, loser):
        match = await club.match(int(table_id))
        await person.move(match.legal(match.to_act[0])[0], game=table_id)
    await resign(loser, game=table_id)


async def crowd(club, people):
    """Ratings for ann, who is last, and for this many others."""
    await won(club, club.bob, club.ann)
    table = (await club.hosted()).table
    ratings = [Rating(n, f"@everyone *{n}*", 30 + (n + 1) // 2, 5.0, 3) for n in range(1, people)]
    await club.client.app._store.write(lambda session: session.standings.save_ratings(table, ratings))
    return ratings


def options(message):
    return [option["label"] for control in controls(message) for option in control.get("options", ())]


async def test_the_leaderboard_pages_and_shows_ones_own_rank(club):
    ratings = await crowd(club, 23)
    page = await club.ann.slash("leaderboard", game="martian chess")
    assert re.findall(r"^(\d+)\\\.", page.content, re.M) == [*"1133557799"]
    assert f"**{points(ratings[-1])}** after 3 games" in page.content and "@everyone" not in page.content
    assert "Your rank is **24** of 24" in page.content and "Page 1 of 3" in page.content
    await club.ann.tap(page, "Next")
    assert "11\\." in page.content
    await club.ann.tap(page, "My page")
    assert "24\\. ann" in page.content and "My page" not in labels(page)
    await club.ann.press_old(page, "leaders:martian-chess:all:99")
    assert "Page 3 of 3" in page.content


async def test_the_leaderboard_is_posted_for_all_without_pinging_anyone(club):
    await won(club, club.bob, club.ann)
    await club.ann.tap(await club.ann.slash("leaderboard", game="martian-chess"), "Post for all")
    posted = club.board()
    assert "1\\. bob" in posted.content and "Posted by **ann**" in posted.content
    assert "Your rank" not in posted.content and not posted.ping_user_ids
    page = await club.ann.slash(
        "leaderboard", club.channel_without(send_messages=False), game="martian-chess"
    )
    await club.ann.tap(page, "Post for all")
    assert club.board() is posted


async def test_a_season_counts_only_its_own_rated_games(club):
    first = Season.at(club.wall())
    await won(club, club.ann, club.bob)
    await club.wait(first.end - club.wall() + DAY)
    await won(club, club.bob, club.cat)
    await club.start("martian-chess", among=[club.bob, club.cat])
    await club.play_a_round(3)
    for person in (club.bob, club.cat):
        await person.slash("draw")
    await club.dan.slash("play", game="martian-chess", computer="easy")
    await resign(club.dan)
    page = await club.cat.slash("leaderboard", game="martian-chess", season="this")
    assert (
        "1\\. bob: **1.5** points from 2 games\n2\\. cat: **0.5** points from 2 games\nYour rank"
        in page.content
    )
    await club.cat.choose(page, first.name)
    assert "1\\. ann: **1** point from 1 game\n2\\. bob: **0** points from 1 game\n-#" in page.content


async def test_a_season_that_cannot_be_is_refused_with_the_cause(club):
    assert "has not begun" in await club.ann.says("leaderboard", game="homeworlds", season="2099")
    assert "a quarter or a year" in await club.ann.says("leaderboard", game="homeworlds", season="Q5")
    assert "in 2020 Q1" in await club.ann.says("leaderboard", game="homeworlds", season="q1 2020")


@pytest.mark.parametrize("text", ["2026 Q4", " 2026-q4 ", "Q4 2026", "q4", "Q4/2026", "this season"])
def test_a_season_is_read_as_people_type_it(text):
    season = Season.read(text, 1_798_000_000)
    assert (season.name, season.start, season.end) == ("2026 Q4", 1_790_812_800, 1_798_761_600)
    assert season.previous == Season(2026, 3) and Season(2027, 1).previous == season


async def test_stats_graphs_the_rating_and_counts_head_to_head(club):
    for winner, loser in (
        (club.ann, club.bob),
        (club.bob, club.ann),
        (club.ann, club.bob),
        (club.cat, club.ann),
    ):
        await won(club, winner, loser)
    page = await club.ann.slash("stats")
    rating = re.search(r"rating (\d+)", shown(page))[1]
    assert f"Martian Chess: from 1000 to {rating}" in page.attachments[0]["description"]
    assert "Against bob: 2 won, 1 lost\nAgainst cat: 0 won, 1 lost" in page.embeds[0]["description"]
    assert "rated games\nAgainst cat" in await club.cat.says("stats", player=club.ann)
    await club.ann.slash("settings", text_boards=True)
    assert "from 1000 to" in await club.ann.says("stats")
    await forget(club.bob)
    assert "bob" not in shown(await club.ann.slash("stats"))


async def test_past_games_open_their_history_for_those_who_may_see_them(club, monkeypatch):
    monkeypatch.setattr("bot.services.archive.GAMES_A_PAGE", 2)
    await won(club, club.ann, club.bob)
    await club.ann.slash("play", game="ice-dice", computer="easy")
    await resign(club.ann)
    await won(club, club.bob, club.ann)
    page = await club.cat.slash("stats", player=club.ann)
    assert options(page)[:2] == ["Martian Chess #3: lost", "Ice Dice #2: lost"]
    await club.cat.tap(page, "Older games")
    assert "**Martian Chess** #1, turn 3, page" in (await club.cat.choose(page, "1")).content
    await club.cat.choose(page, "ice-dice")
    assert options(page) == ["Ice Dice #2: lost", "All games", "Martian Chess"]
    staff, sue = staff_channel(club)
    await sue.slash("play", staff, game="ice-dice", computer="easy")
    await resign(sue)
    assert options(await club.cat.slash("stats", player=sue)) == []
    assert options(await sue.slash("stats")) == ["Ice Dice #4: lost"]
