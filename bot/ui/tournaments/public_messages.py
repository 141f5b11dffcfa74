"""A tournament's public messages: the one that is kept current, and its announcements."""

import asyncio

from bot.tournaments import entries, names, standings
from bot.tournaments.hosted import MOST_NAMED, Announcement, TournamentNotice
from bot.ui.renderer import Renderer
from bot.ui.reply import Button, Reply, lines
from bot.ui.tournaments import actions, wording
from bot.ui.tournaments.standings_message import has_picture, main_message, overview_buttons, with_picture
from bot.ui.wording import mentions, moment
from rules.kit.prose import listing


async def public_message(notice: TournamentNotice, renderer: Renderer, *, pictured: bool) -> Reply:
    """The last announcement has the picture too, since the main message may be far up the channel."""
    hosted, news = notice.hosted, notice.announcement
    if news:
        reply = _announcement(notice, news)
    else:
        reply = await asyncio.to_thread(main_message, hosted, notice.clock_offset)
    if pictured and (news is None or news.kind == "ended"):
        reply = await with_picture(reply, renderer, hosted.organiser_id or 0, hosted.tournament, public=True)
    return reply.with_words() if notice.with_text else reply


def _announcement(notice: TournamentNotice, news: Announcement) -> Reply:
    hosted, tournament = notice.hosted, notice.hosted.tournament
    called = [
        f"<@{entrant.user_id}>" if entrant.user_id in notice.pings else f"**{name}**"
        for entrant, name in zip(tournament.entrants, wording.players(tournament), strict=True)
    ]
    named = [
        name for each, name in zip(tournament.entrants, called, strict=True) if each.user_id in news.user_ids
    ]
    title, buttons = wording.title(tournament.plan), overview_buttons(hosted)
    if news.kind == "check_in":
        text = f"Check-in is open for {title}, which starts {moment(tournament.starts_at)}. Check in to play."
        return Reply(
            lines(text, mentions(notice.pings)), [[Button("Check in", actions.Enter(hosted.id), "success")]]
        )
    if news.kind == "ended":
        placed = [f"{wording.PLACES[row.rank]}: {called[row.player]}" for row in standings.podium(tournament)]
        text = lines(f"🏆 {title} is over. {wording.outcome(tournament, called)}", *placed[:MOST_NAMED])
        return Reply(text, [buttons] if has_picture(tournament) else [])
    if news.kind == "absent":
        text = f"Withdrawn from {title} for never moving: {listing(named, empty='a former player')}."
        may_return = entries.takes_entries(tournament) or tournament.plan.format == "round_robin"
        return Reply(text, [[Button("Come back", actions.Enter(hosted.id))]] if may_return else [])
    return Reply(_of_a_round(notice, news, called, named), [buttons])


def _of_a_round(notice: TournamentNotice, news: Announcement, called: list[str], named: list[str]) -> str:
    tournament, index = notice.hosted.tournament, news.slot.round
    heading = f"{wording.title(tournament.plan)}, {names.round_name(tournament, index)}"
    time_up = f"Time is up {moment(tournament.rounds[index].deadline + notice.clock_offset)}."
    match news.kind:
        case "round":
            game = f"The game is {wording.game_with_options(tournament.plan, index)}."
            details = time_up if len(tournament.plan.games) == 1 else f"{game} {time_up}"
            return lines(
                f"🏆 {heading}: play begins. {details}", f"A bye for {listing(named)}." if named else ""
            )
        case "warning":
            return lines(f"⏰ {heading}: unfinished games will be stopped. {time_up}", mentions(notice.pings))
        case "extended":
            return f"{heading}: the organiser has given more time. {time_up}"
    result = wording.result(tournament, tournament.pairing(news.slot), called)
    return f"{heading}: the organiser has set a result. {result}"
