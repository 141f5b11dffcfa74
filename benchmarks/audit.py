"""Checks the database against what players were told. A check yields a line for each fault."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache, cached_property

from bot.model.game import DeliveryState, HostedGame
from bot.ui import wording
from bot.ui.reply import MOST_EMBED, whole_sentences
from rules.errors import MoveError
from rules.line import Line
from rules.log import events_for
from rules.step import END
from tests.standin.club import PLAYED, told_played
from tests.standin.exchange import COMMAND
from tests.standin.records import alt_text, pictures

UNCERTAIN = "I cannot tell whether it counted"
DENIAL_SECONDS = 30
"""How long the bot may believe a permission lost: it comes back in 6 s, but the gateway may be down."""


@dataclass
class Case:
    """One game: what is stored, and what was said."""

    hosted: HostedGame
    history: list
    board: DeliveryState
    owed: bool
    messages: list
    exchanges: list
    """The interactions that could have made a move."""

    @property
    def table(self):
        return self.hosted.table

    @property
    def log(self):
        return self.history[-1].log if self.history else ()

    @cached_property
    def by_alt(self):
        """Each position, under the words that a spectator may read of it."""
        found = defaultdict(list)
        for match in self.history:
            found[alt_text(match, self.table)].append(match)
        return found

    @property
    def looks(self):
        return [look for message in self.messages for look in message.looks]

    def said(self, events):
        return {wording.told(event.text, self.table) for event in events}


def cases(club):
    by_table, records = defaultdict(list), club.records
    for exchange in club.discord.exchanges.values():
        if found := re.match(r"(?:step|pick|confirm):(\d+)", exchange.action):
            by_table[int(found[1])].append(exchange)
        elif exchange.type == COMMAND and {"move", "game"} <= exchange.options.keys():
            by_table[int(exchange.options["game"])].append(exchange)
    owed = records.column("SELECT table_id FROM owed")
    return [
        Case(
            records.hosted(each),
            records.history(each),
            records.board(each),
            each in owed,
            club.discord.public[each],
            by_table[each],
        )
        for each in records.column("SELECT id FROM tables")
    ]


def _drawn_at(exchange):
    """The log position in a button's id. A typed move has none."""
    return int(exchange.action.split(":")[2]) if exchange.action else 0


def _quoted(text):
    return {line[2:] for line in text.splitlines() if line.startswith("> ")} - {"…"}


def lost(case):
    """Whatever was shown as played is in the log, and the log leads to the stored position."""
    if case.history and case.history[-1].state != case.hosted.match.state:
        yield "the log does not lead to the stored position"
    public = case.said(events_for(case.log, None))
    for look in case.looks:
        if look.alt and look.alt not in case.by_alt:
            yield f"a board showed a position that the log does not have: {look.alt!r}"
        for line in _quoted(look.content) - public:
            yield f"a board told of something that the log does not have: {line!r}"
    told = [each for each in case.exchanges if told_played(each)]
    for exchange in told:
        seat, later = case.table.seat_of(exchange.user.id), case.log[_drawn_at(exchange) + 1 :]
        story = _quoted("\n".join(look.content.partition(PLAYED)[2] for look in exchange.replies))
        if not any(entry.seat == seat for entry in later) or story - case.said(events_for(later, seat)):
            yield f"{exchange.user.name} was told that {exchange.action or exchange.options} was played"
    steps = Counter(entry.seat for entry in case.log if entry.step)
    for seat, times in Counter(case.table.seat_of(each.user.id) for each in told).items():
        if times > steps[seat]:
            yield f"seat {seat} was told of {times} moves, and the log has {steps[seat]}"


def doubled(case):
    """Each of a person's steps has a button or a command of its own, however often that was sent."""
    unspent = {(each.user.id, each.action or each.id): each for each in case.exchanges}
    resigned = set()
    for before, entry in zip(case.history, case.log[1:], strict=False):
        resigned |= {entry.seat} if entry.kind == "resign" else set()
        person = entry.step and entry.seat not in resigned and case.table.seats[entry.seat].person
        if not person or tuple(before.steps(entry.seat)) == (END,):
            continue
        own = {key: each for key, each in unspent.items() if key[0] == person.id and not _refused(each)}
        fitting = [key for key, each in own.items() if _asks(each, entry, case)]
        fitting = fitting or [key for key, each in own.items() if _reads_as(each, entry, before)]
        if fitting:
            del unspent[min(fitting, key=lambda key: not unspent[key].action)]
        else:
            yield f"nobody asked for {entry.step} at position {entry.position}"


def _refused(exchange):
    """Only a typed move: a button that was refused can be pressed again."""
    answered = not exchange.action and exchange.replies and UNCERTAIN not in exchange.replies[0].content
    return answered and not told_played(exchange) and not exchange.replies[0].rows


def _reads_as(exchange, entry, before):
    """A typed move that arrives late is read in the new position, where it may spell another step."""
    try:
        return (
            not exchange.action
            and Line.begin(before, entry.seat).parser().read(exchange.options["move"]) == entry.step
        )
    except MoveError:
        return False


def _asks(exchange, entry, case):
    if not exchange.action:
        return exchange.options["move"] == case.table.setup.rules.spell(entry.step)
    drawn, before = _drawn_at(exchange), case.history[entry.position - 1]
    if drawn >= entry.position or exchange.action.rpartition(":")[2] != " ".join(entry.step):
        return False
    drafted = exchange.action.startswith("pick:") and case.history[drawn].turn == before.turn
    return drafted or drawn >= before.opened[entry.seat]


def leaked(case):
    """No public message has a secret event in it, or a picture of anything but a spectator's view."""
    events = [event for entry in case.log for event in entry.events]
    public = "\n".join(case.said(event for event in events if event.to is None))
    secrets = {
        text for text in case.said(each for each in events if each.to is not None) if text not in public
    }
    drawn = cache(lambda position: pictures(case.history[position], case.table))
    for look in case.looks:
        whole = f"{look.text}\n{look.alt}\n{look.controls}"
        yield from (f"a public message says {text!r}" for text in secrets if text in whole)
        fitting = case.by_alt.get(look.alt) if case.table.info.secrets else None
        if fitting and not any(look.picture in drawn(each.position) for each in fitting):
            yield f"a public picture is not the spectator's: {look.alt!r}"


def undelivered(case):
    """Nothing is owed, and the newest message shows the stored position with something to press."""
    seen = [each for each in case.messages if not (each.deleted or each.channel.gone)]
    last = next((each for each in case.messages if each.id == case.board.message_id), None)
    if last and last not in seen and not (case.table.open or case.owed or case.board.obstacle):
        return  # The game is over, and someone has deleted its last board.
    if case.owed or case.board.obstacle or not seen:
        yield f"a board is still owed ({case.board})"
    elif case.history and not _shows_the_position(case, seen[-1]):
        yield f"the newest board is out of date, or lacks its picture: {seen[-1].look}"
    elif not seen[-1].look.controls:
        yield "the newest board has no buttons"


def _shows_the_position(case, message):
    """In its picture; or in words, if the bot had just lost the right to attach files."""
    look, match, home = message.look, case.hosted.match, message.channel.parent or message.channel
    if look.picture:
        return look.alt == alt_text(match, case.table)
    words = whole_sentences(match.text(None, wording.names(case.table)), MOST_EMBED)
    return words in look.text and any(0 <= look.at - at <= DENIAL_SECONDS for at in home.files_denied_at)


def stuck(case, position_before):
    """Once the faults had stopped and everyone had tried again, the game went on."""
    if case.table.status == "playing" and case.hosted.match.position <= position_before:
        yield f"nobody could move at position {position_before}"


def findings(case, position_before=-1):
    checks = {
        "lost": lost(case),
        "applied twice": doubled(case),
        "leaked": leaked(case),
        "undelivered": undelivered(case),
        "stuck": stuck(case, position_before),
    }
    return [(name, f"{case.table.title}: {text}") for name, found in checks.items() for text in found]
