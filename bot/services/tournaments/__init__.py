"""Hosting tournaments. Their rules are in `bot.tournaments`."""
