"""A tournament as the bot hosts it: where it is, who runs it, and the messages that it owes."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bot.model.game import Obstacle
from bot.model.place import Place
from bot.tournaments import standings
from bot.tournaments.model import Plan, Slot, Tournament

Kind = Literal["check_in", "round", "warning", "absent", "corrected", "extended", "ended"]

MOST_NAMED = 15
"""How many people one announcement names, so that the longest names fit in a message."""
MOST_CALLED = 70
"""The same for a reminder, which has only mentions."""
MOST_OWED = 100


class Announcement(Struct, frozen=True, omit_defaults=True):
    """A new public message."""

    kind: Kind
    user_ids: tuple[int, ...] = ()
    """Those whom it should ping."""
    slot: Slot = Slot(0, 0)
    number: int = 0
    """Tells it from the tournament's others."""


class Outbox(Struct, frozen=True, omit_defaults=True):
    message_id: int | None = None
    """Of the message that is kept current."""
    post: int = 1
    """Counts the times that this message has had to be posted."""
    revision: int = 0
    """The tournament's revision that it shows."""
    obstacle: Obstacle | None = None
    owed: tuple[Announcement, ...] = ()
    announced: int = 0


class HostedTournament(Struct, frozen=True, omit_defaults=True):
    id: int
    place: Place
    organiser_id: int | None
    """None once they have deleted their data."""
    tournament: Tournament
    threads: bool = False
    """Whether each game gets a thread."""
    revision: int = 1
    outbox: Outbox = Outbox()
    followed_up: bool = False
    """Whether, since its end, the next of its series has been opened or ruled out."""

    @property
    def owes_message(self) -> bool:
        return self.outbox.revision < self.revision or bool(self.outbox.owed)

    @property
    def settled(self) -> bool:
        """Whether nothing more is to be done for it."""
        running = any(pairing.game_running for _, pairing in self.tournament.pairings())
        return self.followed_up and not (running or self.owes_message)

    def with_outbox(self, **changes: object) -> "HostedTournament":
        return replace(self, outbox=replace(self.outbox, **changes))

    def with_tournament(self, after: Tournament) -> "HostedTournament":
        """With a change to the tournament, and the messages that it calls for."""
        if after == self.tournament:
            return self
        first = self.outbox.announced + 1
        new = [replace(each, number=at) for at, each in enumerate(_news(self.tournament, after), first)]
        changed = replace(self, tournament=after, revision=self.revision + 1)
        return changed.with_outbox(
            owed=(*self.outbox.owed, *new)[-MOST_OWED:], announced=self.outbox.announced + len(new)
        )


class TournamentNotice(Struct, frozen=True):
    """A public message to send: an announcement, or else the one that is kept current."""

    hosted: HostedTournament
    announcement: Announcement | None = None
    pings: tuple[int, ...] = ()
    with_text: bool = False
    clock_offset: float = 0
    """What to add to the tournament's times to get Unix times."""


class Draft(Struct, frozen=True, omit_defaults=True):
    """A plan that its organiser is still making."""

    plan: Plan
    start_in: int | None = None
    """The seconds from its creation to its start. With None, the plan has the time."""

    def plan_at(self, now: float) -> Plan:
        return self.plan if self.start_in is None else replace(self.plan, first_start=now + self.start_in)


class Trophy(Struct, frozen=True):
    hosted: HostedTournament
    rank: int


def _news(before: Tournament, after: Tournament) -> Iterator[Announcement]:
    if after.status == "check_in" != before.status and after.active:
        yield from _announcements("check_in", after, after.active)
    if before.status in ("running", "finished"):
        yield from _news_of_rounds(before, after)
    if len(after.rounds) > len(before.rounds) and after.plan.format != "ladder":
        byes = [pairing.players[0] for pairing in after.rounds[-1].pairings if pairing.is_bye]
        yield from _announcements("round", after, byes, Slot(len(before.rounds), 0))
    if before.open and not after.open:
        podium = [row.player for row in standings.podium(after)]
        yield from _announcements("ended", after, podium[:MOST_NAMED])


def _news_of_rounds(before: Tournament, after: Tournament) -> Iterator[Announcement]:
    absent = [player for player in before.active if after.entrants[player].withdrawn == "absent"]
    if absent and after.open:
        yield from _announcements("absent", after, absent)
    extended = False
    for index, (old, new) in enumerate(zip(before.rounds, after.rounds, strict=False)):
        if new.warned and not old.warned:
            playing = [
                p for each in new.pairings if not each.result for p in each.players if p not in each.left
            ]
            yield from _announcements("warning", after, playing, Slot(index, 0))
        if new.deadline > old.deadline and new.pairings == old.pairings and not extended:
            extended = True
            yield Announcement("extended", slot=Slot(index, 0))
        for table, (was, now) in enumerate(zip(old.pairings, new.pairings, strict=True)):
            if now.result and now.result != was.result and now.result.source == "organiser":
                yield from _announcements("corrected", after, now.players, Slot(index, table))


def _announcements(
    kind: Kind, tournament: Tournament, players: Iterable[int], slot: Slot | None = None
) -> Iterator[Announcement]:
    """One announcement, or as many as it takes to name them all."""
    ids = tuple(user_id for player in players if (user_id := tournament.entrants[player].user_id))
    most = MOST_CALLED if kind in ("check_in", "warning") else MOST_NAMED
    for start in range(0, max(len(ids), 1), most):
        yield Announcement(kind, ids[start : start + most], slot or Slot(0, 0))
