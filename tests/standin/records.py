"""The bot's database, read from outside it."""

import sqlite3
import zlib
from contextlib import closing, contextmanager
from dataclasses import replace

import msgspec

from bot.model.game import DeliveryState
from bot.storage import documents
from bot.storage.sqlite import file
from bot.ui.reply import MOST_ALT, whole_sentences
from bot.ui.wording import Players
from render.encode import encode_quickly
from render.painters import paint, scene_of
from rules.match import Match


class Records:
    def __init__(self, path):
        self.path = path

    def close(self):
        """A file is opened anew for each call."""

    def rows(self, sql, *values):
        with file.reading(self.path) as db:
            return db.execute(sql, values).fetchall()

    def column(self, sql, *values):
        return [row[0] for row in self.rows(sql, *values)]

    def change(self, sql, *values):
        with closing(sqlite3.connect(self.path, isolation_level=None)) as db:
            db.execute(sql, values)

    def set_clock(self, change):
        """While the bot is stopped. `change` gets the time that is stored."""
        clock = msgspec.json.decode(self.column("SELECT value FROM meta WHERE key = 'clock'")[0])
        clock["served_until"] = [change(each) for each in clock["served_until"]]
        self.change("UPDATE meta SET value = ?1 WHERE key = 'clock'", msgspec.json.encode(clock).decode())

    @contextmanager
    def locked(self):
        """As when another program is in the middle of writing."""
        with closing(sqlite3.connect(self.path, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE")
            yield

    def hosted(self, table_id):
        """Its match has only the last entry of its log."""
        last = "SELECT entry FROM log WHERE table_id = ?1 ORDER BY position DESC LIMIT 1"
        doc, progress, entry = self.rows(
            f"SELECT doc, progress, ({last}) FROM tables WHERE id = ?1", table_id
        )[0]
        return documents.read_game(doc, progress, None, [entry] if entry else [])

    def board(self, table_id):
        docs = self.column("SELECT doc FROM boards WHERE table_id = ?", table_id)
        return msgspec.json.decode(docs[0], type=DeliveryState) if docs else DeliveryState()

    def log(self, table):
        sql = "SELECT entry, version, state FROM log WHERE table_id = ? ORDER BY position"
        return documents.read_log(table.setup.rules, self.rows(sql, table.id))

    def history(self, table_id):
        """The match as it was at each log position, worked out from the log alone."""
        hosted = self.hosted(table_id)
        if not hosted.started:
            return []
        now, (first, *rest) = hosted.match, self.log(hosted.table)
        matches = [Match.at(now.game, now.players, now.options, first.state, None)]
        for entry in rest:
            matches.append(_after(matches[-1], entry))
        if now.verdict:
            matches[-1] = replace(matches[-1], verdict=now.verdict)
        return matches


def _after(match, entry):
    """Only what chance decided is taken from the log. All else is played again."""
    if entry.kind == "note":
        return replace(match, log=(*match.log, entry))
    if entry.kind == "resign":
        after = match.resign(entry.seat)
    elif entry.kind == "step" and not entry.final:
        after = match.stepped(entry.step, entry.seat)
    else:
        after = match._logged(entry.kind, entry.seat, entry.state, ())
    return replace(after, log=(*match.log, entry))


def alt_text(match, table):
    """What a public board of this position has to say."""
    return whole_sentences(match.text(None, Players.at(table).drawn), MOST_ALT)


def pictures(match, table):
    """The checksums of the files that a public board of this position may carry."""
    computers = {at for at, seat in enumerate(table.seats) if not seat.person} | match.resigned
    return {
        zlib.crc32(encode_quickly(paint(scene_of(match, None, Players.at(table).drawn, computers=computers))))
    }
