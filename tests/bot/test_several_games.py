"""Finding the game that needs one: `/games`, Next game, and the `game` option."""

from tests.bot.club import labels


async def test_games_puts_the_nearest_deadline_first_and_names_it_and_the_opponent(club):
    await club.start("ice-dice", among=[club.bob, club.ann])
    await club.start("black-ice")
    await club.start("martian-chess", among=[club.ann, club.cat], pace="daily")
    await club.start("volcano", among=[club.ann, club.dan], pace="live")
    _, *rows = (await club.ann.says("games")).splitlines()
    assert [row.partition(" in ")[0] for row in rows] == [
        "- Volcano #4 with dan",
        "- Martian Chess #3 with cat",
        "- Black Ice #2 with bob",
        "- Ice Dice #1 with bob",
    ]
    assert ["due <t:" in row for row in rows] == [True, True, False, False]


async def test_games_shows_a_take_back_and_a_seat_that_await_an_answer_and_leads_to_them(club):
    await club.start("martian-chess")
    await club.ann.move("d3-d5")
    await club.ann.slash("undo")
    await club.ann.slash("seat", stand_in=club.cat)
    assert "a take-back awaits your answer" in await club.bob.says("games")
    assert "a seat is offered to you" in await club.cat.says("games")
    await club.cat.tap(await club.cat.choose(await club.cat.slash("games"), "1"), "Take the seat")
    assert (await club.hosted()).table.names == ("cat", "bob")


async def test_next_game_is_offered_after_a_move_while_another_game_waits(club):
    await club.start("martian-chess")
    await club.start("martian-chess", among=[club.ann, club.cat])
    panel = await club.ann.tap(await club.ann.move("d3-d5", game="1"), "Next game")
    assert "#2" in panel.content and panel.attachments
    assert "Next game" not in labels(await club.ann.move("d3-d5"))


async def test_next_game_follows_a_move_made_on_the_board_too(club):
    await club.start("martian-chess")
    board = await club.start("growth-medium")
    assert labels(await club.ann.tap(board, labels(board)[0])) == ["Next game"]


async def test_the_game_option_takes_an_opponents_name(club):
    for rival in (club.bob, club.cat, club.dan):
        await club.start("martian-chess", among=[club.ann, rival])
    for number, name in ((2, " CAT"), (3, club.dan.mention)):
        await club.ann.move("d3-d5", game=name)
        assert (await club.match(number)).to_act == (1,)
    assert "an opponent's name works too" in await club.ann.says("move", move="d3-d5", game="eve")
    assert (await club.match(1)).to_act == (0,)


async def test_but_not_while_a_computer_is_about_to_answer(club):
    await club.start("martian-chess")
    board = await club.start("growth-medium", 1, settings=["easy"])
    assert await club.ann.tap(board, labels(board)[0]) is None
