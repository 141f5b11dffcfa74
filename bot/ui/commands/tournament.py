"""`/tournament`: finding one, setting one up, and playing in one."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from discord import app_commands

from bot.services.errors import NoSuchGame
from bot.services.tournaments.entering import active_player
from bot.tournaments import drafts, export, ladder, names, pictures, plans, standings
from bot.tournaments.hosted import Draft, HostedTournament
from bot.tournaments.model import Tournament
from bot.ui import completion, places
from bot.ui.call import Call
from bot.ui.reply import Button, Item, Reply, Select, Upload, lines
from bot.ui.router import command, on_tap
from bot.ui.tournaments import actions, organiser_message, standings_message, wording
from bot.ui.tournaments.rules_message import rules_message
from bot.ui.tournaments.setup_message import setup_message
from bot.ui.wording import plain
from rules.registry import find

MOST_LINES = 8


@command("See this server's tournaments and ladders, or set one up")
@app_commands.describe(game="Set up a tournament of this game", title="Set up a tournament with this title")
@app_commands.autocomplete(game=completion.games)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.allowed_installs(guilds=True, users=False)
async def tournament(
    call: Call,
    game: app_commands.Range[str, 1, 100] | None = None,
    title: app_commands.Range[str, 1, plans.LONGEST_NAME] | None = None,
) -> Reply:
    if not (game or title):
        return await list_tournaments(call, actions.ListTournaments())
    setting = f"game={find(game).info.slug}" if game else ""
    await _begin(call, plain(title or ""))
    return await edit_plan(call, actions.EditPlan("main", setting))


@on_tap
async def list_tournaments(call: Call, tap: actions.ListTournaments) -> Reply:
    found = await call.app.tournaments.listed(call.actor)
    current = [
        f"- {wording.title(each.tournament.plan)} in <#{each.place.channel_id}>: {_state(each.tournament)}"
        for each in found
        if each.tournament.open
    ]
    items = [
        Item(names.title(each.tournament.plan), actions.OpenTournament(each.id), _state(each.tournament))
        for each in found
    ]
    content = lines("## Tournaments", *current[:MOST_LINES] or ["None is open here. Anyone may set one up."])
    new = Button("New tournament", actions.NewTournament(), "primary")
    return Reply(content, [Select("Look at one", items), [new]])


def _state(tournament: Tournament) -> str:
    caption = pictures.caption(tournament)
    return f"Open to join, {caption}" if tournament.before_start else caption


@on_tap
async def new_tournament(call: Call, tap: actions.NewTournament) -> Reply:
    return setup_message(await _begin(call, ""), "main", call.app.clock.wall())


async def _begin(call: Call, name: str) -> Draft:
    call.check_can_post()
    return await call.app.planning.begin(call.actor, name)


@on_tap
async def edit_plan(call: Call, tap: actions.EditPlan) -> Reply:
    now = call.app.clock.wall()
    draft = await call.app.planning.edit(call.actor, lambda old: drafts.edited(old, tap.setting, now))
    return setup_message(draft, "time" if tap.setting == "time" else tap.page, now)


@on_tap
async def create(call: Call, tap: actions.CreateTournament) -> Reply:
    call.check_can_post()
    hosted = await call.app.planning.create(call.actor, threads=places.may_make_threads(call.interaction))
    return Reply(
        f"{wording.title(hosted.tournament.plan)} is open, just below. It runs itself from here; "
        "to play in it yourself, sign up like anyone else.",
        [[Button("Organise", actions.Organise(hosted.id))]],
    )


@on_tap
async def open_tournament(call: Call, tap: actions.OpenTournament) -> Reply:
    hosted = await call.app.tournaments.get(tap.tournament_id, call.actor)
    reply = await asyncio.to_thread(standings_message.main_message, hosted, call.app.clock.wall_offset())
    reply = replace(reply, content=lines(reply.content, await _own(call, hosted)))
    return await standings_message.with_picture(reply, call.host.renderer, call.actor.id, hosted.tournament)


@on_tap
async def show_standings(call: Call, tap: actions.ShowStandings) -> Reply:
    hosted = await call.app.tournaments.get(tap.tournament_id, call.actor)
    page, own = min(tap.page, standings_message.page_count(hosted.tournament) - 1), await _own(call, hosted)
    offset = call.app.clock.wall_offset()
    reply = await asyncio.to_thread(standings_message.standings_page, hosted, offset, page, own)
    return await standings_message.with_picture(
        reply, call.host.renderer, call.actor.id, hosted.tournament, page
    )


@on_tap
async def show_games(call: Call, tap: actions.ShowGames) -> Reply:
    hosted = await call.app.tournaments.get(tap.tournament_id, call.actor)
    return standings_message.games_page(hosted, tap.page, await _own(call, hosted))


async def _own(call: Call, hosted: HostedTournament) -> str:
    """The reader's rank, and the way to their game."""
    tournament, player = hosted.tournament, hosted.tournament.player_of(call.actor.id)
    if player is None or tournament.before_start:
        return ""
    rows = await asyncio.to_thread(standings.standings, tournament)
    texts = [f"Your rank is {row.rank} of {len(rows)}." for row in rows if row.player == player]
    slot = tournament.undecided_slot(player) if tournament.open else None
    if slot and (game_id := tournament.pairing(slot).game_id):
        with suppress(NoSuchGame):
            place = (await call.app.games.get(game_id, call.actor)).table.place
            texts.append(f"Your game is #{game_id}, in <#{place.channel_id}>.")
    return " ".join(texts)


@on_tap
async def show_rules(call: Call, tap: actions.ShowRules) -> Reply:
    return rules_message((await call.app.tournaments.get(tap.tournament_id, call.actor)).tournament.plan)


@on_tap
async def export_results(call: Call, tap: actions.ExportResults) -> Reply:
    tournament = (await call.app.tournaments.get(tap.tournament_id, call.actor)).tournament
    files = [
        Upload("standings.csv", await asyncio.to_thread(export.standings_csv, tournament)),
        Upload("results.csv", await asyncio.to_thread(export.results_csv, tournament)),
    ]
    return Reply(
        f"The standings and results of {wording.title(tournament.plan)}, for a spreadsheet.", files=files
    )


@on_tap
async def enter(call: Call, tap: actions.Enter) -> Reply:
    tournament = (await call.app.entering.join(call.actor, tap.tournament_id)).tournament
    if tournament.status == "check_in":
        then = "You have checked in. Your first board will ping you."
    elif tournament.status == "sign_up":
        then = (
            "You will be called to check in." if tournament.plan.live else "Your first board will ping you."
        )
    elif tournament.plan.format == "ladder":
        then = "You start on the bottom rung, and anyone below you may challenge you."
    else:
        then = "You will be paired from the next round on."
    return Reply(f"You are in {wording.title(tournament.plan)}. {then}")


@on_tap
async def ask_withdraw(call: Call, tap: actions.AskWithdraw) -> Reply:
    tournament = (await call.app.tournaments.get(tap.tournament_id, call.actor)).tournament
    player = active_player(tournament, call.actor.id)
    if tournament.before_start or not tournament.open:
        return await withdraw(call, actions.Withdraw(tap.tournament_id))
    later = {"knockout": "You cannot come back.", "ladder": "If you come back, it is on the bottom rung."}
    content = lines(
        f"Leave {wording.title(tournament.plan)}?",
        "You forfeit the game that you are in." if tournament.undecided_slot(player) else "",
        later.get(tournament.plan.format, "You may come back, but a round missed scores nothing."),
    )
    return Reply(content, [[Button("Leave the tournament", actions.Withdraw(tap.tournament_id), "danger")]])


@on_tap
async def withdraw(call: Call, tap: actions.Withdraw) -> Reply:
    hosted = await call.app.entering.leave(call.actor, tap.tournament_id)
    return Reply(f"You have left {wording.title(hosted.tournament.plan)}.")


@on_tap
async def ask_challenge(call: Call, tap: actions.AskChallenge) -> Reply:
    tournament = (await call.app.tournaments.get(tap.tournament_id, call.actor)).tournament
    opponents = ladder.opponents(tournament, active_player(tournament, call.actor.id), call.app.clock.now())
    called, rungs = organiser_message.labels(tournament), ladder.rungs(tournament)
    items = [
        Item(called[each], actions.Challenge(tap.tournament_id, each), f"Rung {rungs.index(each) + 1}")
        for each in opponents
    ]
    return Reply("Whom do you challenge? The game starts at once.", [Select("Pick an opponent", items)])


@on_tap
async def challenge(call: Call, tap: actions.Challenge) -> Reply:
    hosted = await call.app.entering.challenge(call.actor, tap.tournament_id, tap.player)
    opponent = wording.players(hosted.tournament)[tap.player]
    return Reply(f"You have challenged **{opponent}**. Your game begins in <#{hosted.place.channel_id}>.")
