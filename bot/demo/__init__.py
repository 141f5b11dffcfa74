"""`parlor demo`: the real bot on simcord's simulated server, and a browser page that draws what it sends."""
