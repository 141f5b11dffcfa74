"""The rules of docs/tournaments.md, sharing no code with the bot. It knows players by name."""

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations, product
from statistics import mean


class Disagreement(Exception):
    """The bot has shown something that the rules do not allow."""


def expect(what, shown, right):
    if shown != right:
        raise Disagreement(f"{what}: the bot shows {shown}, and it should be {right}")


def require(holds, complaint):
    if not holds:
        raise Disagreement(complaint)


@dataclass
class Table:
    """A game, a bye or a walkover."""

    players: list
    """In seat order."""
    number: int | None = None
    places: dict = field(default_factory=dict)
    """A lower number is better."""
    forfeits: set = field(default_factory=set)

    def others(self, name):
        return [other for other in self.players if other != name]

    def taken(self, name, other):
        """The share of a point that one player took from another."""
        if name in self.forfeits:
            return Fraction(0)
        if other in self.forfeits or self.places[name] < self.places[other]:
            return Fraction(1)
        return Fraction(self.places[name] == self.places[other], 2)

    def points(self, name, size):
        return (size - 1) * mean([self.taken(name, other) for other in self.others(name)] or [Fraction(1)])

    def contested(self, name):
        return name not in self.forfeits and not self.forfeits.issuperset(self.others(name))

    def won(self, name):
        return self.contested(name) and all(self.taken(name, other) == 1 for other in self.others(name))


def decimal(number):
    return f"{round(float(number), 2):g}"


def ranked(keys):
    """Each name's rank, where a lower key is better."""
    return {name: 1 + sum(other < key for other in keys.values()) for name, key in keys.items()}


class Referee:
    """`standings` gives each name's rank and the columns that can be checked."""

    def __init__(self, names, size):
        self.names, self.size, self.rounds, self.out = list(names), size, [], set()

    @property
    def active(self):
        return [name for name in self.names if name not in self.out]

    def tables_of(self, name):
        return [table for tables in self.rounds for table in tables if name in table.players]

    def met(self, a, b):
        return sum(b in table.players for table in self.tables_of(a))

    def seats(self, name):
        return [table.players.index(name) for table in self.tables_of(name) if table.number]

    def byes(self, name):
        return sum(len(table.players) == 1 for table in self.tables_of(name))

    def check_field(self, tables, field):
        placed = [name for table in tables for name in table.players if table.number or name not in self.out]
        expect("Those who are paired", sorted(placed), sorted(field))
        sizes = {len(table.players) for table in tables} - {1}
        require(len(field) < self.size or sizes <= {self.size, self.size - 1}, f"There are tables of {sizes}")

    def check_end(self):
        """For what can be judged only once it is over."""


class League(Referee):
    """A Swiss or a round robin."""

    tie_break_name = ""

    def points(self):
        return {name: sum(t.points(name, self.size) for t in self.tables_of(name)) for name in self.names}

    def standings(self):
        points, keys = self.points(), {}
        for name in self.names:
            tables = self.tables_of(name)
            tie_break = sum(self.tie_break(table, name, points) for table in tables)
            keys[name] = (-points[name], -tie_break, -sum(table.won(name) for table in tables))
        columns = ("Points", self.tie_break_name, "Wins")
        return {
            name: (rank, {column: decimal(-value) for column, value in zip(columns, keys[name], strict=True)})
            for name, rank in ranked(keys).items()
        }

    def check_byes(self, tables):
        ranks = {name: rank for name, (rank, _) in self.standings().items()}
        byes = [table.players[0] for table in tables if len(table.players) == 1]
        require(len(byes) < max(2, self.size - 1), f"{byes} have byes, and could have had a table")
        for name, other in product(byes, set(self.active) - set(byes)):
            due = (self.byes(other), -ranks[other]) < (self.byes(name), -ranks[name])
            require(not due, f"{name} has the bye, which {other} is due")

    def barred_seats(self, name):
        """Those that would be a third in a row or, with two seats, three ahead of the other."""
        past = self.seats(name)
        barred = {past[-1]} if len(past) > 1 and past[-1] == past[-2] else set()
        lead = past.count(0) - past.count(1)
        return barred | {0 if lead > 0 else 1} if self.size == 2 and abs(lead) >= 2 else barred

    def check_seats(self, tables):
        """Unless the whole table is barred from the same seat."""
        for table in tables:
            barred = [self.barred_seats(name) for name in table.players]
            if table.number and not set.intersection(*barred) and all(len(each) < 2 for each in barred):
                for seat, name in enumerate(table.players):
                    require(
                        seat not in barred[seat], f"{name} has seat {seat} again, after {self.seats(name)}"
                    )


class Swiss(League):
    tie_break_name = "Buchholz"

    def tie_break(self, table, name, points):
        if name in table.forfeits:
            return 0
        return mean(
            Fraction(points[name if o in table.forfeits else o]) for o in table.others(name) or [name]
        )

    def check_pairings(self, tables):
        self.check_field(tables, self.active)
        self.check_byes(tables)
        self.check_seats(tables)
        points = self.points()
        for first, second in combinations([table.players for table in tables if table.number], 2):
            for a, b in product(first, second):
                swapped = [[{a: b, b: a}.get(name, name) for name in table] for table in (first, second)]
                better = self.cost(swapped, points) < self.cost([first, second], points)
                require(not better, f"{first} and {second} would be better paired with {a} and {b} swapped")

    def cost(self, tables, points):
        """For two, seats come before rematches, and those before gaps in score. Else only repeats count."""
        pairs = [pair for table in tables for pair in combinations(table, 2)]
        repeats = sum(self.met(*pair) for pair in pairs)
        if self.size > 2:
            return (repeats,)
        clashes = sum(bool(self.barred_seats(a) & self.barred_seats(b)) for a, b in pairs)
        return clashes, repeats, sum((points[a] - points[b]) ** 2 for a, b in pairs)


class RoundRobin(League):
    tie_break_name = "S–B"

    def tie_break(self, table, name, points):
        return sum(table.taken(name, other) * points[other] for other in table.others(name))

    def check_pairings(self, tables):
        self.check_field(tables, self.active)
        self.check_seats(tables)
        if self.size > 2:
            self.check_byes(tables)

    def check_end(self):
        if self.size == 2:
            never_left = [name for name in self.active if len(self.tables_of(name)) == len(self.rounds)]
            for a, b in combinations(self.names, 2):
                least = 1 if a in never_left or b in never_left else 0
                require(least <= self.met(a, b) <= 1, f"{a} and {b} met {self.met(a, b)} times")


class Knockout(Referee):
    """Its `names` are in order of seed."""

    def order(self, table):
        def key(name):
            return name in table.forfeits, table.places.get(name, 0), self.names.index(name)

        return sorted(table.players, key=key)

    def through(self, tables, table):
        places = 1 if len(tables) == 1 and self.is_last(tables) else self.size // 2
        return [name for name in self.order(table)[:places] if name not in table.forfeits]

    def is_last(self, tables):
        return self.size > 2 or 2 ** (self.rounds.index(tables) + 1) >= len(self.names)

    def check_pairings(self, tables):
        if not self.rounds:
            self.check_field(tables, self.active)
            byes = {table.players[0] for table in tables if len(table.players) == 1}
            expect("The first byes", byes, set(self.names[: len(byes)]))
        else:
            last = self.rounds[-1]
            alive = [name for table in last for name in self.through(last, table) if name not in self.out]
            self.check_field(tables, alive)
        if self.size == 2:
            for table in tables:
                lines = {self.line(self.names.index(name)) for name in table.players}
                require(len(lines) == 1, f"{table.players} are not neighbours in the bracket")

    def line(self, seed):
        """The best seed of the part of the bracket from which this round's game is drawn."""
        slots = 2 ** (len(self.names) - 1).bit_length()
        for _ in range(len(self.rounds) + 1):
            seed, slots = min(seed, slots - 1 - seed), slots // 2
        return seed

    def standings(self, finished=False):
        keys = {}
        for index, tables in enumerate(self.rounds):
            for table in tables:
                for place, name in enumerate(self.order(table), 1):
                    on = name in self.through(tables, table)
                    keys[name] = (-index - 1, 2 * (finished and name in self.out)) if on else (-index, place)
        return {name: (rank, {}) for name, rank in ranked(keys).items()}


class Ladder(Referee):
    def __init__(self, names, size):
        super().__init__(names, size)
        self.rungs = list(names)

    def opponents(self, name, recent):
        """`recent` are the tables of the last day."""
        above = [each for each in self.rungs[: self.rungs.index(name)] if each not in self.out]
        return [each for each in above if not any({name, each} == set(t.players) for t in recent)][-3:]

    def record(self, table, challenger):
        self.rounds.append([table])
        (defender,) = table.others(challenger)
        if table.taken(challenger, defender) == 1:
            self.rungs.remove(challenger)
            self.rungs.insert(self.rungs.index(defender), challenger)

    def standings(self):
        def columns(name):
            tables = self.tables_of(name)
            wins, played = sum(t.won(name) for t in tables), sum(t.contested(name) for t in tables)
            return {"Wins": str(wins), "Played": str(played)}

        rungs = [name for name in self.rungs if name not in self.out]
        return {name: (rung, columns(name)) for rung, name in enumerate(rungs, 1)}
