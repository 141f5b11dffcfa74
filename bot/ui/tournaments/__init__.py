"""The messages of tournaments. `bot.ui.commands.tournament` has their handlers."""
