"""History, replays, ratings and personal bests."""

import io

import pytest
from PIL import Image

import rules
from render import replay
from tests import playthrough
from tests.bot.acts import resign
from tests.bot.club import controls
from tests.games.test_color_wheel import nearly
from tests.games.test_verticality import won_and_building_on


async def play_out(club, slug, *, alone=False):
    setup, lines = playthrough.read(slug)
    club.seed = setup["seed"]
    await club.start(slug, 1 if alone else setup["players"])
    for seat, text in lines:
        await club.people[0 if alone else seat].move(text)


async def test_coming_back_shows_what_happened_since_ones_own_last_turn(club):
    await club.start("martian-chess", 4)
    for seat, person in enumerate(club.people[:4]):
        await person.move((await club.match()).legal(seat)[0])
    await club.restart()
    panel = await club.ann.tap(club.board(), "Move")
    assert [line[2:5] for line in panel.content.splitlines() if line.startswith(">")] == ["bob", "cat", "dan"]
    page = await club.ann.slash("history")
    assert "page 3 of 5\n> bob" in page.content
    await club.ann.tap(page, "First")
    assert "The start" in page.content and "Turn 1" in page.attachments[0]["description"]


async def test_a_replay_is_an_animation_and_a_record_that_loads(club):
    await play_out(club, "black-ice")
    await club.restart()
    gif, record = [await each.read() for each in club.handle(await club.cat.slash("replay")).attachments]
    assert Image.open(io.BytesIO(gif)).n_frames > 5
    assert rules.load(record) == playthrough.matches("black-ice")[-1]


async def test_a_running_game_has_no_replay(club):
    await club.start("black-ice")
    assert "has not been played to its end" in await club.ann.says("replay")


def test_an_animation_drops_frames_to_fit_but_keeps_the_last():
    match = playthrough.matches("martian-chess")[-1]
    whole = replay.animation(match)
    small = replay.animation(match, most_bytes=len(whole) // 3)
    pictures = [Image.open(io.BytesIO(data)) for data in (whole, small)]
    assert len(small) <= len(whole) // 3 and pictures[0].n_frames == match.turn + 1
    for picture in pictures:
        picture.seek(picture.n_frames - 1)
    assert pictures[0].convert("RGB").tobytes() == pictures[1].convert("RGB").tobytes()


async def test_a_result_counts_once_whatever_is_retried(club):
    await club.start("black-ice")
    await club.play_a_round()
    question = await club.bob.slash("resign")
    yes = controls(question)[0]["custom_id"]
    club.env.inject_error("POST", "/channels/*/messages", status=503, code=0, times=1)
    await club.bob.press(question, yes)
    await club.restart()
    assert "is over" in (await club.bob.press_old(question, yes)).content
    await club.ann.tap(club.board(), "Rematch")
    # The Plackett-Luce defaults move 25 ± 8.33 to 27.64 or 22.36 ± 8.07, shown as 1000 + 40 × (mu - 3 sigma).
    assert "1\\. ann: **1138** after 1 game\n2\\. bob: **927** after 1 game" in await club.cat.says(
        "leaderboard", game="black-ice"
    )
    assert "1 won of 1, rating 1138" in await club.cat.says("stats", player=club.ann)


async def test_with_more_players_a_resigned_seat_is_rated_last(club):
    await club.start("ice-dice", 3)
    await club.play_a_round()
    await resign(club.bob)
    await club.ann.slash("draw")
    await club.cat.tap(club.board(), "Agree")
    assert "3\\. bob" in await club.cat.says("leaderboard", game="ice-dice")
    assert "1 drawn" in await club.ann.says("stats")


@pytest.mark.parametrize("lobby", [{"settings": ["hints=on"]}, {"players": 1, "settings": ["easy"]}])
async def test_games_with_hints_or_computers_are_counted_but_not_rated(club, lobby):
    await club.start("black-ice", **lobby)
    await club.play_a_round()
    await resign(club.ann)
    assert (await club.ann.says("stats")).endswith("0 won of 1")
    assert "Nobody here" in await club.ann.says("leaderboard", game="black-ice")


async def test_against_the_stopwatch_the_time_is_the_result_and_the_shortest_is_the_best(club):
    for seconds in (95, 65, 80):
        await club.start_at(nearly(options={"stopwatch": True}))
        await club.wait(seconds)
        await club.ann.move("22 31")
    assert "Time: **1 min 20 s**" in club.board().content and "Moves:" not in club.board().content
    await club.start_at(nearly(moves=(6,)))
    await club.ann.move("22 31")
    assert "best alone 7 moves, best alone 1 min 5 s (Stopwatch: on)" in await club.ann.says("stats")


async def test_a_winner_who_builds_on_alone_gets_a_personal_best_and_the_loser_none(club):
    await club.start_at(won_and_building_on())
    await club.bob.move("stop")
    assert "best alone 1 " in await club.bob.says("stats")
    assert "best alone" not in await club.ann.says("stats")


async def test_a_solo_game_gives_a_personal_best(club):
    await play_out(club, "color-wheel", alone=True)
    moves = len(playthrough.read("color-wheel")[1])
    await club.restart()
    assert f"best alone {moves} moves" in await club.ann.says("stats")
    assert f"ann: {moves} moves" in await club.bob.says("leaderboard", game="color-wheel")
