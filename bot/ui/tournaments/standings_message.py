"""A tournament's main message, in public and in private, and its lists of standings and games."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.tournaments import entries, names, pictures, plans, rounds
from bot.tournaments.hosted import HostedTournament
from bot.tournaments.model import Pairing, Slot, Source, Tournament
from bot.ui.ids import Action
from bot.ui.renderer import Renderer
from bot.ui.reply import Button, Reply, batched, lines
from bot.ui.tournaments import actions, wording
from bot.ui.wording import moment
from render import standings as drawing
from rules.kit.prose import count

MOST_SIGNED_UP_SHOWN = 15
PLAYERS_ON_A_PAGE_OF_GAMES = 32
_SOURCES: dict[Source, str] = {"time_limit": "time limit", "organiser": "set by the organiser"}


def main_message(hosted: HostedTournament, clock_offset: float, page: int = 0) -> Reply:
    """Its text and buttons. `with_picture` adds the picture."""
    tournament, plan = hosted.tournament, hosted.tournament.plan
    content = lines(
        f"🏆 {wording.title(plan)}",
        _before_start(tournament) if tournament.before_start else _progress(tournament, clock_offset),
        f"-# {wording.summary(plan)}",
    )
    words = _standings(tournament, wording.players(tournament), page) if has_picture(tournament) else ""
    return Reply(content, [_player_buttons(hosted), _other_buttons(hosted)], words=words)


def has_picture(tournament: Tournament) -> bool:
    return tournament.status in ("running", "finished") or bool(tournament.rounds)


def page_count(tournament: Tournament) -> int:
    """The pages of the standings or of the bracket, whichever has more."""
    is_ladder = tournament.plan.format == "ladder"
    of_standings = drawing.page_count(len(tournament.active if is_ladder else tournament.entrants))
    return max(
        of_standings, len(pictures.bracket_pages(tournament)) if pictures.has_bracket(tournament) else 1
    )


async def with_picture(
    reply: Reply,
    renderer: Renderer,
    user_id: int,
    tournament: Tournament,
    page: int = 0,
    *,
    public: bool = False,
) -> Reply:
    if not has_picture(tournament):
        return reply
    alt = await asyncio.to_thread(_standings, tournament, names.players(tournament), page)
    draw = partial(drawing.paint, await asyncio.to_thread(pictures.picture_of, tournament, page))
    picture = await renderer.picture(user_id, draw, alt, name="standings", public=public)
    return replace(reply, files=picture)


def _before_start(tournament: Tournament) -> str:
    plan, called, ready = tournament.plan, wording.players(tournament), rounds.ready(tournament)
    start = wording.date(tournament.starts_at)
    if tournament.status == "check_in":
        text = f"It starts {start}, with everyone who has pressed **Check in**."
        tally = f"**{len(ready)} checked in**"
    else:
        text = f"It starts {start}. Press **Join** to play."
        tally = f"**{len(ready)} signed up**"
        if plan.live:
            text += f" Check-in opens {wording.duration(plans.CHECK_IN_SECONDS)} before."
    named = ", ".join(called[player] for player in ready[:MOST_SIGNED_UP_SHOWN])
    if len(ready) > MOST_SIGNED_UP_SHOWN:
        named += f" and {len(ready) - MOST_SIGNED_UP_SHOWN} more"
    return lines(text, f"{tally}: {named}" if ready else "")


def _progress(tournament: Tournament, clock_offset: float) -> str:
    if not tournament.open:
        return wording.outcome(tournament, [f"**{name}**" for name in wording.players(tournament)])
    if tournament.plan.format == "ladder":
        text = "Press **Join** to take the bottom rung, and **Challenge** to climb."
        if tournament.ends_at is None:
            return text
        return f"{text} This season ends {wording.date(tournament.ends_at + clock_offset)}."
    last, name = tournament.rounds[-1], names.round_name(tournament, len(tournament.rounds) - 1)
    if tournament.next_round_at is not None:
        begins = moment(tournament.next_round_at + clock_offset)
        return f"{name}: all results are in. The next round begins {begins}."
    left = count(sum(pairing.result is None for pairing in last.pairings), "game")
    return f"{name}: {left} to finish. Time is up {moment(last.deadline + clock_offset)}."


def _standings(tournament: Tournament, called: list[str], page: int) -> str:
    """A page of the standings in words."""
    columns, rows = pictures.standings_table(tournament, called)
    start = page % drawing.page_count(len(rows)) * drawing.PAGE_ROWS
    texts = [pictures.caption(tournament)]
    for row in rows[start : start + drawing.PAGE_ROWS]:
        cells = ", ".join(f"{column} {cell}" for column, cell in zip(columns, row.cells, strict=True))
        texts.append(f"({row.rank}) {row.name}: {cells}{' (withdrew)' if row.withdrawn else ''}")
    return lines(*texts)


def _player_buttons(hosted: HostedTournament) -> list[Button]:
    tournament, enter = hosted.tournament, actions.Enter(hosted.id)
    if not tournament.open:
        return []
    buttons = []
    if tournament.status == "check_in":
        buttons.append(Button("Check in", enter, "success"))
    elif entries.takes_entries(tournament):
        late = tournament.status == "running" and tournament.plan.format == "swiss"
        buttons.append(Button("Join", enter, "secondary" if late else "primary"))
    elif tournament.plan.format == "round_robin":
        buttons.append(Button("Come back", enter))
    if tournament.plan.format == "ladder" and tournament.status == "running":
        buttons.append(Button("Challenge", actions.AskChallenge(hosted.id), "success"))
    return [*buttons, Button("Leave", actions.AskWithdraw(hosted.id))]


def _other_buttons(hosted: HostedTournament) -> list[Button]:
    buttons = [
        Button("How it works", actions.ShowRules(hosted.id)),
        Button("Organise", actions.Organise(hosted.id)),
    ]
    return [*overview_buttons(hosted), *buttons] if has_picture(hosted.tournament) else buttons


def overview_buttons(hosted: HostedTournament) -> list[Button]:
    return [
        Button("Standings", actions.ShowStandings(hosted.id)),
        Button("Games", actions.ShowGames(hosted.id)),
    ]


def page_buttons(page: int, pages: int, action: Callable[[int], Action]) -> list[Button]:
    buttons = [Button("Previous", action(page - 1))] if page else []
    return [*buttons, Button("Next", action(page + 1))] if page + 1 < pages else buttons


def standings_page(hosted: HostedTournament, clock_offset: float, page: int, own: str) -> Reply:
    """A private page of the standings. `own` says where its reader stands."""
    reply, pages = main_message(hosted, clock_offset, page), page_count(hosted.tournament)
    buttons = [
        Button("Games", actions.ShowGames(hosted.id)),
        Button("Export", actions.ExportResults(hosted.id)),
        Button("Join, leave and more", actions.OpenTournament(hosted.id)),
    ]
    paging = page_buttons(page, pages, partial(actions.ShowStandings, hosted.id))
    return replace(reply, content=lines(reply.content, own), rows=[paging, buttons])


def games_in_pages(tournament: Tournament, size: int, *, byes: bool) -> list[Sequence[tuple[Slot, Pairing]]]:
    """The latest round first."""
    games = [(slot, pairing) for slot, pairing in tournament.pairings() if byes or not pairing.is_bye]
    games.sort(key=lambda each: (-each[0].round, each[0].table))
    return batched(games, size) or [[]]


def games_page(hosted: HostedTournament, page: int, own: str) -> Reply:
    tournament, called = hosted.tournament, wording.players(hosted.tournament)
    pages = games_in_pages(tournament, PLAYERS_ON_A_PAGE_OF_GAMES // tournament.plan.table_size, byes=True)
    page, texts, heading = min(page, len(pages) - 1), [], None
    for slot, pairing in pages[page]:
        if slot.round != heading:
            heading, game = slot.round, tournament.plan.game_for(slot.round).rules.info.title
            texts.append(f"**{names.round_name(tournament, slot.round)}** · {game}")
        texts.append(f"- {_game_line(tournament, pairing, called)}")
    content = lines(f"The games of {wording.title(tournament.plan)}, with the players in seat order", own)
    paging = page_buttons(page, len(pages), partial(actions.ShowGames, hosted.id))
    back = [Button("Standings", actions.ShowStandings(hosted.id))]
    return Reply(content, [paging, back], more=lines(*texts) or "There are none yet.")


def _game_line(tournament: Tournament, pairing: Pairing, called: Sequence[str]) -> str:
    notes = [f"#{pairing.game_id}"] if pairing.game_id else []
    if pairing.drawn_game_id:
        notes.append(f"after a draw in #{pairing.drawn_game_id}")
    if pairing.result and pairing.result.source in _SOURCES:
        notes.append(_SOURCES[pairing.result.source])
    text = wording.result(tournament, pairing, called)
    return f"{text} ({', '.join(notes)})" if notes else text
