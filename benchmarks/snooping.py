"""Someone who is in no private game, and tries every command on each of them during the fault run."""

import asyncio

from tests.standin.outsider import attempts

PAUSE_SECONDS = 0.1
_ABOUT_PEOPLE = ("leaderboard", "stats")
"""These name a server's players, wherever they played, and show no game."""


class Outsider:
    def __init__(self, discord, private_parties, chance):
        self._discord, self._parties, self._chance = discord, private_parties, chance
        self.user, self.exchanges = discord.user("Outsider"), []
        self._channels = {guild_id: discord.channel(guild_id) for guild_id in discord.gateway.guild_ids}

    async def snoop(self, stop):
        while self._parties and not stop.is_set():
            party = self._chance.choice(self._parties)
            await asyncio.sleep(PAUSE_SECONDS)
            if party.tables and self._discord.gateway.sessions:
                self._try_one(party)

    def _try_one(self, party):
        """From beside the game if that can be seen, as a private thread's parent can."""
        parent, number = party.channel.parent, self._chance.choice(sorted(party.tables))
        channel = parent if parent and not parent.gone else self._channels[party.channel.guild_id]
        tries = [*attempts(self._discord, self.user, channel, number)]
        self.exchanges.append(self._discord.send(self._chance.choice(tries)))

    def exposed(self):
        """A line for each answer that names a player of a private game."""
        users = [user for party in self._parties for user in party.users.values()]
        marks = {mark for user in users for mark in (user.name, str(user.id))}
        for each in self.exchanges:
            words = each.words
            if each.data["name"] not in _ABOUT_PEOPLE and any(mark in words for mark in marks):
                yield f"/{each.data['name']} {each.options} showed a private game: {words[:300]!r}"
