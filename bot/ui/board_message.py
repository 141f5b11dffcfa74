"""The public board. It is made from a spectator's view and nothing else."""

from collections.abc import Collection
from functools import partial
from itertools import takewhile

from bot.background.delivery import Notice
from bot.model.game import HostedGame
from bot.model.table import Table
from bot.ui import actions, menus, queue_message, study_actions, waiting_message, wording
from bot.ui.reply import MOST_CONTENT, Button, Reply, Row, lines
from bot.ui.tournaments.actions import ShowStandings
from bot.ui.wording import Players
from rules.game import Event
from rules.kit.prose import listing
from rules.log import events_for
from rules.menu import public_buttons
from rules.step import names_open, with_names

MOST_STORY = 800
MOST_STORY_IN_MID_TURN = 250
"""So that a long turn does not push its own buttons off a phone's screen."""
EVENTS_IN_REAL_TIME = 4
MOST_NOTES = 2


def board_message(notice: Notice) -> Reply:
    """The board's text and buttons. The transport adds the picture."""
    game, table = notice.game, notice.game.table
    words = game.match.text(None, wording.names(table))
    if game.match.outcome:
        return Reply(_with_story(notice, *_ending(notice)), [_afterwards(table)], words=words)
    if table.shelved:
        content = f"{wording.heading(table)} was put away, since nobody moved for two weeks. Nothing is lost."
        return Reply(content, [[Button("Pick it up", actions.ShowBoard(table.id), "primary")]], words=words)
    asked = lines(
        _questions(game), waiting_message.times(notice), requests(game, notice.pings), _dropped(notice)
    )
    return Reply(_with_story(notice, _who_is_up(notice), asked), _controls(game), words=words)


def _with_story(notice: Notice, above: str, below: str) -> str:
    """The latest events between two texts, cut to the room that those leave."""
    table, match = notice.game.table, notice.game.match
    mid_turn = not match.outcome and match.log[-1].turn == match.turn
    room = min(MOST_STORY_IN_MID_TURN if mid_turn else MOST_STORY, MOST_CONTENT - len(above) - len(below) - 2)
    reason = match.outcome and names_open(match.outcome.reason)
    events = [event for event in _events(notice) if event.text != reason]
    return lines(above, wording.quoted(events, wording.names(table), room), below)


def _events(notice: Notice) -> tuple[Event, ...]:
    """The last turn and the notes since; or more, if turns have been played that no board has told."""
    game, match = notice.game, notice.game.match
    notes = list(takewhile(lambda entry: entry.kind == "note", reversed(match.log)))[:MOST_NOTES]
    news = match.news(None, Players.at(game.table).computers) + events_for(notes[::-1], None)
    if game.real_time:
        return events_for(match.log, None)[-EVENTS_IN_REAL_TIME:]
    if not notice.new or match.players == 1 or match.outcome:
        return news
    return max(news, events_for(match.entries_after(notice.since), None), key=len)


def _people_up(game: HostedGame) -> list[int]:
    return [seat for seat in game.match.to_act if seat not in game.computers_up]


def _who_is_up(notice: Notice) -> str:
    table, people = notice.game.table, _people_up(notice.game)
    if not people:
        thinking = listing(wording.names(table)[seat] for seat in notice.game.computers_up)
        return f"{wording.heading(table)}: a computer is moving for {thinking}."
    up = listing(wording.addressed(table, seat, notice.pings) for seat in people)
    text = f"{up}, your move in {wording.heading(table)}"
    return f"⏰ {text}" if any(table.seats[seat].clock.reminded for seat in people) else text


def _questions(game: HostedGame) -> str:
    match, names = game.match, wording.names(game.table)
    prompts = {
        seat: with_names(match.game.prompt(match.view(None), seat, ()), names) for seat in _people_up(game)
    }
    different = list(dict.fromkeys(prompts.values()))
    if len(different) == 1:
        return different[0]
    askees = [listing(names[seat] for seat in prompts if prompts[seat] == each) for each in different]
    return lines(*(f"**{who}:** {question}" for who, question in zip(askees[:3], different, strict=False)))


def _dropped(notice: Notice) -> str:
    """Tells the pinged players that a queued step was dropped. Which one is private."""
    table = notice.game.table
    people = [seat.person for seat in table.seats if seat.plans.dropped and seat.person]
    pinged = [wording.person(each, notice.pings) for each in people if each.id in notice.pings]
    return f"{listing(pinged)}, something that you queued no longer fits." if pinged else ""


def requests(game: HostedGame, pinged: Collection[int] = ()) -> str:
    """What the table is being asked, besides moves."""
    table, texts = game.table, []
    if proposal := table.proposal:
        asker = wording.addressed(table, proposal.agreed[0])
        asked = listing(
            wording.addressed(table, at, pinged) for at in game.voters if at not in proposal.agreed
        )
        if proposal.kind == "draw":
            texts.append(f"{asker} offers a draw. {asked}, do you agree?")
        else:
            texts.append(f"{asker} asks to take their last move back. {asked}, do you agree?")
    if offer := table.offer:
        stand_in = wording.person(offer.to, pinged)
        texts.append(f"{stand_in}, will you stand in for {wording.addressed(table, offer.seat)}?")
    if game.match.may_claim:
        texts.append("This position has come up three times, so a player may claim the end.")
    return lines(*texts)


def answer_buttons(game: HostedGame) -> list[Button]:
    """The answers to `requests`."""
    table, buttons = game.table, []
    if table.proposal:
        answer = partial(actions.AnswerProposal, table.id, table.proposal.key)
        buttons += [Button("Agree", answer("yes"), "success"), Button("Play on", answer("no"))]
    if table.offer:
        buttons.append(Button("Take the seat", actions.AnswerOffer(table.id, "yes"), "success"))
        buttons.append(Button("Decline or withdraw", actions.AnswerOffer(table.id, "no")))
    if game.match.may_claim:
        buttons.append(Button("Claim the end", actions.ClaimRepetition(table.id)))
    return buttons


def _controls(game: HostedGame) -> list[Row]:
    """If there are more moves than the one-tap buttons show, those are grey and **Move** comes first."""
    table, match, people = game.table, game.match, _people_up(game)
    choices, panel = public_buttons(match, people), actions.OpenPanel(table.id)
    covered = {choice.words for choice in choices}
    # From the spectator's view, so that the buttons give away nothing of what a player could do.
    complete = bool(choices) and (
        match.game.info.secrets or all(covered.issuperset(match.steps(seat)) for seat in people)
    )
    play = partial(actions.PlayStep, table.id, match.position)
    quick = menus.choice_rows(choices, play, Players.at(table), grey=not complete)
    rules = Button("Rules", actions.Rules(table.setup.slug, match.game.topic(match.view(None))))
    own = [*queue_message.plan_button(game), rules]
    own += waiting_message.buttons(game)
    if not complete:
        return [[Button("Move", panel, "primary"), *own], *quick, answer_buttons(game)]
    if match.game.info.secrets:
        own.insert(0, Button("My view and moves", panel))
    return [*quick, own, answer_buttons(game)]


def _ending(notice: Notice) -> tuple[str, str]:
    table, match = notice.game.table, notice.game.match
    outcome, info, names = match.outcome, match.game.info, wording.names(table)
    assert outcome is not None
    lost = match.game.cooperative(match.state) and not outcome.winners
    result = with_names(outcome.reason if lost else match.status, names)
    players = [wording.addressed(table, seat, notice.pings) for seat in range(match.players)]
    tally = " · ".join(players)
    timed, seconds = match.game.scored_by_time(match.state), notice.game.seconds_taken
    if outcome.scores and not timed:
        scores = " · ".join(f"{name}: {score}" for name, score in zip(players, outcome.scores, strict=True))
        tally = f"{info.unit.capitalize()}: {scores}"
    if seconds is not None:
        took = wording.duration(seconds)
        tally += f"\n⏱️ Time: **{took}**" if timed and outcome.winners else f"\n-# It took {took}."
    return f"{wording.heading(table)} is over. {result}", tally


def _afterwards(table: Table) -> list[Button]:
    first = Button("Rematch", actions.Rematch(table.id), "primary")
    if table.fixture:
        first = Button("Standings", ShowStandings(table.fixture.tournament_id), "primary")
    return [
        first,
        Button("Review", study_actions.Review(table.id)),
        Button("Replay", actions.Replay(table.id)),
        Button("History", actions.History(table.id)),
    ]
