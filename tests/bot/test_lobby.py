import pytest

from tests.bot.club import labels


async def test_a_game_gets_a_thread_and_its_first_board_pings_only_who_is_up(club):
    board = await club.start("martian-chess")
    assert board.channel_id == club.channel.threads[0].id
    assert club.pinged(board) == {"ann"} and "d3" in board.attachments[0]["description"]
    assert labels(club.public()[0]) == []


async def test_nobody_is_put_in_a_game_without_accepting(club):
    await club.ann.slash("play", game="Martian Chess", opponent=club.bob)
    lobby = club.board()
    assert club.pinged(lobby) == {"bob"}
    assert "not 1" in (await club.ann.tap(lobby, "Start")).content
    assert "you are invited" in await club.bob.says("games")
    await club.start("ice-dice", among=[club.bob, club.cat])
    await club.bob.tap(lobby, "Leave or decline")
    assert (await club.hosted()).table.lobby.invited == ()


async def test_an_invited_persons_seat_is_held(club):
    await club.ann.slash("play", game="black-ice", opponent=club.bob)
    assert "full, counting those who were invited" in (await club.cat.tap(club.board(), "Join")).content
    await club.bob.tap(club.board(), "Join")
    await club.bob.tap(club.board(), "Start")
    assert (await club.hosted()).table.status == "playing"


async def test_options_come_from_the_command_or_the_lobby_and_only_from_the_host(club):
    await club.ann.slash("play", game="black-ice", options="Locks: 5")
    lobby = club.board()
    await club.bob.tap(lobby, "Join")
    assert "Only the host" in (await club.bob.choose(lobby, "colours=8")).content
    await club.ann.choose(lobby, "colours=6")
    assert "Locks: 5 · Colours: 6" in lobby.content
    await club.ann.tap(lobby, "Start")
    assert (await club.match()).options == {"locks": 5, "colours": 6}


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"game": "martain chess"}, "Did you mean martian-chess"),
        ({"game": "black-ice", "options": "lokcs=4"}, "Did you mean locks"),
        ({"game": "black-ice", "options": "locks=12"}, "It can be: 3, 4, 5, 6"),
        ({"game": "volcano", "players": 4, "computer": "easy"}, "2–3 players, not 4"),
    ],
)
async def test_a_bad_request_names_its_cause_and_opens_nothing(club, options, said):
    assert said in await club.ann.says("play", **options)
    assert club.public() == []


async def test_what_autocomplete_shows_is_accepted_as_well_as_what_it_sends(club):
    choice = (await club.ann.suggestions("play", "game", "mart"))[0]
    assert choice["value"] == "martian-chess"
    assert "lobby of **Martian Chess**" in await club.ann.says("play", game=choice["name"])
    offered = await club.ann.suggestions("play", "options", "locks=4 col", game="black-ice")
    assert offered[0]["value"] == "locks=4 colours=5"


async def test_when_the_host_leaves_the_next_person_hosts_and_an_empty_lobby_is_called_off(club):
    await club.ann.slash("play", game="ice-dice")
    lobby = club.board()
    await club.bob.tap(lobby, "Join")
    await club.ann.tap(lobby, "Leave")
    assert (await club.hosted()).table.lobby.host_id == club.bob.id
    await club.bob.tap(lobby, "Leave")
    assert "called off" in lobby.content and labels(lobby) == []


async def test_a_missing_permission_is_named(club):
    strict = club.channel_without(send_messages=False)
    assert "**Send Messages**" in await club.ann.says("play", strict, game="ice-dice")


async def test_without_the_right_to_make_threads_the_game_stays_in_the_channel(club):
    strict = club.channel_without(create_public_threads=False)
    assert (await club.start("ice-dice", where=strict)).channel_id == strict.id


@pytest.mark.parametrize("config", [{"lobbies_per_person": 1, "games_per_person": 2}])
async def test_limits_on_lobbies_and_games(club):
    await club.ann.slash("play", game="ice-dice")
    assert "1 open lobby, which is the limit" in await club.ann.says("play", game="ice-dice")
    await club.ann.slash("play", game="ice-dice", computer="easy")
    await club.restart()
    await club.bob.slash("play", game="ice-dice")
    assert "2 games, which is the limit" in (await club.ann.tap(club.board(), "Join")).content


@pytest.mark.parametrize("config", [{"commands_per_minute": 2}])
async def test_the_limit_on_commands_a_minute(club):
    await club.ann.slash("help")
    await club.ann.slash("help")
    assert "limit of 2 commands a minute" in await club.ann.says("help")
    assert "Parlor" in await club.bob.says("help")
    await club.wait(61)
    assert "limit" not in await club.ann.says("help")


async def test_a_rematch_invites_the_others_and_a_second_tap_joins_it(club):
    await club.start("black-ice", options="locks=4")
    await club.bob.tap(await club.bob.slash("resign"), "Resign")
    final = club.board()
    await club.ann.tap(final, "Rematch")
    assert club.pinged(club.board()) == {"bob"}
    await club.restart()
    await club.bob.tap(final, "Rematch")
    assert "Only those who played" in (await club.cat.tap(final, "Rematch")).content
    await club.bob.tap(club.board(), "Start")
    assert (await club.match(2)).options["locks"] == 4


async def test_players_has_to_leave_room_for_those_who_are_invited(club):
    said = await club.ann.says("play", game="ice-dice", players=2, opponent=club.bob, opponent2=club.cat)
    assert "makes 3 players, not 2" in said and club.public() == []
    await club.ann.slash("play", game="ice-dice", players=4, opponent=club.bob, computer="easy")
    await club.bob.tap(club.board(), "Join")
    assert "Everyone is here" in club.board().content


async def test_a_lobby_for_a_stated_number_is_full_at_that_number(club):
    await club.ann.slash("play", game="ice-dice", players=3)
    lobby = club.board()
    assert "For 3, about" in lobby.content and "It needs 2 more" in lobby.content
    await club.restart()
    for guest in (club.bob, club.cat):
        assert await guest.tap(lobby, "Join") is None
    assert "This game is full" in (await club.dan.tap(lobby, "Join")).content
    assert await club.cat.tap(lobby, "Start") is None
    assert (await club.match()).players == 3


async def test_a_guest_is_not_kept_waiting_by_a_host_who_has_gone(club):
    await club.ann.slash("play", game="ice-dice")
    await club.bob.tap(club.board(), "Join")
    assert "up to the host" in (await club.bob.tap(club.board(), "Start")).content
    await club.wait(120)
    assert await club.bob.tap(club.board(), "Start") is None


async def test_a_lobby_that_has_scrolled_away_can_be_found_again(club):
    await club.start("black-ice")
    await club.ann.tap(await club.ann.slash("resign"), "Resign")
    await club.ann.slash("play", game="ice-dice")
    first = club.board()
    await club.ann.slash("board")
    assert club.board() is not first and "Join" in labels(club.board())
    found = await club.bob.choose(await club.bob.slash("games"), "2")
    assert "You are in" in (await club.bob.tap(found, "Join")).content
    assert "ann and bob" in club.board().content
