"""What a real server does to a first game. The board arrives, or the player is told why and what to do."""

from random import Random

import pytest

from tests.standin import limits
from tests.standin.club import told_played
from tests.standin.faults import Fault
from tests.standin.server import NotOffered, typed_on, until
from tests.standin.visitor import SECONDS, first_suggested_move, game_number, is_board, is_up
from tests.standin.world import BOT, CONNECT, EMBED, MANAGE_SERVER, SEND_IN_THREADS, Kind

pytestmark = pytest.mark.asyncio(loop_scope="module")

SOLO = {"game": "verticality", "players": 1}


async def chess(ann):
    """Two players, the number of their game, and its first board."""
    bob = ann.friend("Bob")
    number = await ann.start("martian-chess", bob)
    return [ann, bob], number, await ann.board(number)


def headings(discord, number):
    return [each for each in discord.public[number] if not is_board(each.look)]


async def test_a_channels_second_game_starts_within_the_window_for_making_threads(ann):
    for _ in range(2):
        number = await ann.play(**SOLO)
        assert (await ann.board(number)).channel.parent is ann.channel
        assert len(headings(ann.discord, number)) == 1


async def test_a_game_plays_in_the_channel_when_no_thread_may_be_made_for_minutes(ann):
    ann.discord.limits.use_up(limits.THREADS, ann.channel.id)
    number = await ann.play(**SOLO)
    assert (await ann.board(number)).channel is ann.channel
    assert len(headings(ann.discord, number)) <= 1


@pytest.mark.parametrize(
    "fault", [Fault(403), Fault(401), Fault(403, code=40333)], ids=["403", "401", "40333"]
)
async def test_a_refusal_that_is_no_fault_of_the_channel_passes(ann, fault):
    players, number, board = await chess(ann)
    waiting = next(each for each in players if not is_up(each, board))
    ann.discord.faults.plan("post", fault)
    assert told_played(await first_suggested_move(players, number))
    await until(lambda: ann.discord.board(number).pings == (waiting.user.id,), SECONDS)
    assert not ann.discord.faults.pending("post")


async def test_a_server_that_may_not_upload_files_gets_boards_in_words(ann):
    ann.channel.guild.uploads = False
    players, number, board = await chess(ann)
    assert not board.look.picture and "queens" in board.look.text
    assert told_played(await first_suggested_move(players, number))


async def test_an_app_added_without_the_bot_scope_plays_or_says_how_to_add_the_bot(ann):
    discord = ann.discord
    ann = ann.at(discord.channel(discord.guild(scopes=("applications.commands",))))
    asked = await ann.run("play", **SOLO)
    await until(lambda: discord.messages_in(ann.channel) or "oauth2/authorize" in asked.words, SECONDS)


async def test_a_private_thread_without_the_bot_plays_or_says_to_mention_it(ann):
    ann = ann.at(ann.discord.thread(ann.channel, ann.user, private=True))
    asked = await ann.run("play", **SOLO)
    await until(lambda: ann.discord.messages_in(ann.channel) or "mention" in asked.words.lower(), SECONDS)
    ann.discord.add_member(ann.channel, BOT)
    assert (await ann.board(await ann.play(**SOLO))).channel is ann.channel


async def test_board_and_move_name_the_true_cause_once_the_bot_is_put_out_of_a_private_thread(ann):
    thread = ann.discord.thread(ann.channel, ann.user, BOT, private=True)
    players, number, _ = await chess(ann.at(thread))
    thread.members.remove(BOT)
    moved = await first_suggested_move(players, number)
    asked = await players[0].run("board")
    await until(lambda: "mention" in asked.words.lower() or any(map(is_board, asked.shown)), SECONDS)
    assert "View Channel" not in moved.words + asked.words


async def test_the_mover_is_told_at_once_when_the_board_cannot_follow(ann):
    players, number, board = await chess(ann)
    ann.discord.change(ann.channel, denied=SEND_IN_THREADS)
    moved = await first_suggested_move(players, number)
    await until(
        lambda: "Send Messages in Threads" in moved.words or ann.discord.board(number) is not board, SECONDS
    )


async def test_what_is_typed_after_a_picked_suggestion_counts(ann):
    bob = ann.friend("Bob")
    number = await ann.start("homeworlds", bob)
    board = await ann.board(number)
    mover = (ann if is_up(ann, board) else bob).at(board.channel)
    picked = (await mover.suggestions("move", "move", move="homeworld b1"))[0]
    assert picked["name"] != picked["value"]
    rest = ["homeworld", "b1", "y2", "g3"][len(picked["value"].split()) :]
    assert rest and told_played(await mover.run("move", move=typed_on(picked, f" {' '.join(rest)}")))


async def test_admin_works_for_a_role_that_it_is_granted_to(ann):
    guild = ann.channel.guild
    with pytest.raises(NotOffered):
        await ann.run("admin settings")
    guild.grants["admin"] = ann.discord.role(guild.id, ann.user)
    await ann.run("admin settings", threads=False)
    assert (await ann.board(await ann.play(**SOLO))).channel is ann.channel


async def test_a_lobby_names_the_people_whom_it_does_not_ping(ann):
    number = await ann.play("martian-chess")
    lobby = await until(lambda: ann.discord.board(number), SECONDS)
    await ann.friend("Bob").press(lobby, "Join")
    await until(lambda: len(lobby.looks) > 1, SECONDS)
    assert "Ann" in lobby.look.text and "Bob" in lobby.look.text


async def test_a_leaderboard_names_its_people(ann, club):
    game = await club.game("verticality", people=1, guild_id=ann.channel.guild_id)
    await game.play_out(Random(1))
    assert "Ann" in (await ann.friend("Bob").run("leaderboard", game="verticality")).words


@pytest.mark.parametrize("kind", [Kind.FORUM, Kind.VOICE], ids=["forum", "voice"])
async def test_admin_can_pick_a_forum_or_a_voice_channel_and_games_play_there(ann, kind):
    discord, guild_id = ann.discord, ann.channel.guild_id
    discord.role(guild_id, ann.user, permissions=MANAGE_SERVER)
    channel = discord.channel(guild_id, kind=kind)
    await ann.run("admin channels", change="allow", channel=channel)
    assert f"<#{channel.id}>" in (await ann.run("play", **SOLO)).words
    there = ann.at(discord.thread(channel, ann.user) if kind is Kind.FORUM else channel)
    assert (await there.board(await there.play(**SOLO))).channel is there.channel


async def test_a_voice_channels_chat_plays_or_asks_for_connect(ann):
    ann = ann.at(ann.discord.channel(ann.channel.guild_id, kind=Kind.VOICE, denied=CONNECT))
    asked = await ann.run("play", **SOLO)
    await until(lambda: ann.discord.messages_in(ann.channel) or "Connect" in asked.words, SECONDS)


async def test_text_boards_arrive_without_embed_links(ann):
    ann.discord.change(ann.channel, denied=EMBED)
    await ann.run("settings", text_boards=True)
    _, _, board = await chess(ann)
    assert "queens" in board.look.text


async def test_a_finished_games_thread_is_archived_after_its_last_board(ann):
    players, number, board = await chess(ann)
    for _ in players:
        before = ann.discord.board(number).look
        await first_suggested_move(players, number)
        await ann.board(number, after=before)
    await ann.at(board.channel).resign(number)
    await until(lambda: board.channel.archived, SECONDS)
    assert "is over" in ann.discord.board(number).look.content


async def test_a_rematch_archives_the_thread_again(ann):
    number = await ann.play(**SOLO)
    thread = (await ann.board(number)).channel
    await ann.at(thread).resign(number)
    await until(lambda: thread.archived, SECONDS)
    asked = await ann.at(thread).press(ann.discord.board(number), "Rematch")
    again = game_number((await until(lambda: asked.shown, SECONDS))[0].content)
    assert (await ann.board(again)).channel is thread and not thread.archived
    await ann.at(thread).resign(again)
    await until(lambda: thread.archived, SECONDS)
