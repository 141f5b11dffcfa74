"""Commands, components and messages: the only importer of discord.py."""
