"""`/board` and `/games`."""

from discord import app_commands

from bot.model.game import HostedGame
from bot.services.errors import Refusal
from bot.services.finder import deadline_of
from bot.ui import actions, board_message, choosing, completion, places, wording
from bot.ui.call import Call
from bot.ui.commands.finding import find_games
from bot.ui.finding_actions import FindGames
from bot.ui.panel_message import current_panel
from bot.ui.reply import MOST_CONTENT, MOST_ITEMS, Button, Reply, lines
from bot.ui.router import command, on_tap
from rules.kit.prose import listing

ANY_GAME = "Which game, if there are several: its number, its name or an opponent's"
MOST_OTHERS = 8


@command("Show a game as it is now, and post its board again")
@app_commands.describe(game=ANY_GAME, text="Give the position in words alone, just for you")
@app_commands.autocomplete(game=completion.any_tables)
async def board(call: Call, game: str | None = None, text: bool = False) -> Reply | None:
    finding = call.app.finder.to_watch(call.actor, game, lobbies=not text)
    return await choosing.in_game(call, finding, actions.ShowText if text else actions.ShowBoard)


@on_tap
async def show_text(call: Call, tap: actions.ShowText) -> Reply:
    panel = await call.app.turns.panel(call.actor, tap.table_id)
    table, match = panel.game.table, panel.game.match
    text = match.text(panel.seat, wording.names(table))
    prompt = match.game.prompt(match.view(panel.seat), panel.line.seat, ()) if panel.line else ""
    question = wording.told(prompt, table)
    if len(whole := lines(text, question)) <= MOST_CONTENT:
        return Reply(whole)
    return Reply(lines(wording.heading(table), question), more=text)


@on_tap
async def show_board(call: Call, tap: actions.ShowBoard) -> Reply:
    """For a player this also posts the board anew, which picks up a game that was put away or is stuck."""
    game, here = await call.app.games.get(tap.table_id, call.actor), call.actor.place
    if game.table.seat_of(call.actor.id) is None:
        return await _opened(call, game)
    nearby = game.table.place.pool == here.pool
    if nearby and (game.table.open or game.delivery.obstacle):
        game = await call.app.delivery.repost(call.actor, tap.table_id, movable=await _may_move_here(call))
        game = await call.app.delivery.first_try(game)
    elif game.table.shelved or game.delivery.obstacle:
        game = await call.app.delivery.repost(call.actor, tap.table_id, movable=False)
    if game.table.posting.fallback:
        call.watch(game)
    channel_id = game.table.place.channel_id
    where = "" if channel_id == here.channel_id or game.obstacle else f"This game is in <#{channel_id}>."
    return await _opened(call, game, lines(where, call.posting_problem))


async def _may_move_here(call: Call) -> bool:
    try:
        call.check_can_post()
        await call.app.limits.check_channel(call.actor.place)
    except Refusal:
        return False
    return True


async def _opened(call: Call, game: HostedGame, note: str = "") -> Reply:
    """A game in private, with whatever it asks of the person."""
    table, title = game.table, wording.heading(game.table)
    if game.awaited.get(call.actor.id) == "answer":
        text = lines(note, title, board_message.requests(game))
        rows = [board_message.answer_buttons(game), [Button("Show the game", actions.OpenPanel(table.id))]]
        return await call.pictured(
            text, rows, game.match, table.seat_of(call.actor.id), wording.Players.at(table)
        )
    if game.started:
        return await current_panel(call, table.id, note)
    if not table.open:
        return Reply(wording.called_off(table))
    if table.seat_of(call.actor.id) is None:
        buttons = [Button("Join", actions.JoinFromElsewhere(table.id), "primary")]
        if table.invites(call.actor.id):
            buttons.append(Button("Decline", actions.Leave(table.id)))
        return Reply(f"{wording.host(table)} has a lobby for {title}.", [buttons])
    if game.obstacle:
        return Reply(lines(note, places.obstacle_note(table, game.obstacle)))
    return Reply(note or f"{title} is open, just below.")


@on_tap
async def next_game(call: Call, tap: actions.NextGame) -> Reply:
    waiting = await call.app.finder.waiting_for(call.actor)
    if not waiting:
        return Reply("No game is waiting for you.")
    return await _opened(call, next((game for game in waiting if game.table.id != tap.after), waiting[0]))


@command("List your games, or find one to join or watch")
@app_commands.describe(find="List the server's open lobbies, standing offers and games to watch")
async def games(call: Call, find: bool = False) -> Reply:
    if find:
        return await find_games(call, FindGames())
    actor, finder = call.actor, call.app.finder
    rest = sorted(await finder.mine(actor), key=lambda game: game.table.shelved)
    mine = list({game.table.id: game for game in (*await finder.waiting_for(actor), *rest)}.values())
    own_ids = {game.table.id for game in mine}
    others = [
        game for game in await finder.here(actor) if game.table.id not in own_ids and not game.table.shelved
    ]
    others = others[:MOST_OTHERS]
    finding = [] if actor.place.kind == "direct" else [Button("Find a game", FindGames(), "primary")]
    if not mine and not others:
        return Reply("You are in no game here. `/play` starts one, and `/learn` teaches one.", [finding])
    listed = mine[: MOST_ITEMS - len(others)]
    text = lines(
        *(_row(call, game) for game in listed),
        f"…and {len(mine) - len(listed)} more." if len(listed) < len(mine) else "",
        "**Also in this channel**" if others else "",
        *(_row(call, game) for game in others),
    )
    select = choosing.game_select(
        "Open a game", [*listed, *others], lambda game: actions.ShowBoard(game.table.id)
    )
    return Reply(
        "Your games, the most urgent first:" if mine else "You are in no game.", [select, finding], more=text
    )


def _row(call: Call, game: HostedGame) -> str:
    table, own_seat = game.table, game.table.seat_of(call.actor.id)
    others = [name for at, name in enumerate(wording.names(table)) if at != own_seat]
    if len(others) > 2:
        others = [others[0], f"{len(others) - 1} others"]
    title = f"{table.title} with {listing(others)}" if others else table.title
    return f"- {title} in <#{table.place.channel_id}>: {_status(call, game)}"


def _status(call: Call, game: HostedGame) -> str:
    table, user_id = game.table, call.actor.id
    if table.shelved:
        return "put away; open it to pick it up"
    match game.awaited.get(user_id):
        case "invitation":
            return "**you are invited**"
        case "answer" if table.offer and table.offer.to.id == user_id:
            return "**a seat is offered to you**"
        case "answer" if table.proposal and table.proposal.kind == "draw":
            return "**a draw awaits your answer**"
        case "answer":
            return "**a take-back awaits your answer**"
        case "move" if due := deadline_of(game, user_id):
            return f"**your move**, due {wording.moment(due + call.app.clock.wall_offset())}"
        case "move":
            return "**your move**"
    if not game.started:
        return "in its lobby"
    if game.has_left(user_id):
        return "you have resigned"
    up = game.match.to_act
    return f"waiting for {wording.names(table)[up[0]]}" if len(up) == 1 else f"waiting for {len(up)} players"
