"""The figures that `/metrics` gives. docs/running.md explains each."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

INTERACTIONS = Counter("parlor_interactions", "Commands and taps received", ["kind"], registry=REGISTRY)
ACKNOWLEDGEMENT = Histogram(
    "parlor_acknowledgement_seconds",
    "The time taken to acknowledge a command or tap",
    buckets=(0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3),
    registry=REGISTRY,
)
MOVES = Counter("parlor_moves", "Steps saved, by people and computers", registry=REGISTRY)
OPEN_GAMES = Gauge("parlor_open_games", "Lobbies and unfinished games", registry=REGISTRY)
OWED_BOARDS = Gauge("parlor_owed_boards", "Games whose latest board is not in Discord yet", registry=REGISTRY)
SET_ASIDE = Gauge("parlor_set_aside_games", "Games that cannot be read", registry=REGISTRY)
CONNECTED = Gauge("parlor_gateway_connected", "1 while every shard is connected", registry=REGISTRY)
