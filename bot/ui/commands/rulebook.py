"""`/rules`."""

from contextlib import suppress

from discord import app_commands

from bot.services.errors import Refusal, SeveralGames
from bot.ui import actions, choosing, completion
from bot.ui.call import Call
from bot.ui.reply import MOST_ITEMS, Button, Item, Reply, Row, Select, lines
from bot.ui.router import command, on_tap
from bot.ui.wording import Players, credit
from rules import lessons, manual
from rules.manual import Topic
from rules.registry import find, slugs
from rules.spelling import split

RUNNERS_UP = 3


async def _game_here(call: Call) -> str | None:
    with suppress(Refusal, SeveralGames):
        table_id = await call.app.finder.to_watch(call.actor, None, lobbies=True)
        return (await call.app.games.get(table_id, call.actor)).table.setup.slug
    return None


@completion.completer
async def _topics(call: Call, typed: str) -> completion.Pairs:
    named = call.interaction.namespace.game
    slug = find(named).info.slug if named else await _game_here(call)
    if slug is None:
        return []
    found = [topic for _, topic in manual.search(slug, typed)] or manual.topics(slug)
    return [(topic.title, topic.title) for topic in found]


@command("Look up a game's rules")
@app_commands.describe(
    game="Which game; by default the one being played here",
    topic="One part of its rules",
    search="Words to look for",
)
@app_commands.autocomplete(game=completion.games, topic=_topics)
async def rules(
    call: Call, game: str | None = None, topic: str | None = None, search: str | None = None
) -> Reply:
    query = (topic or search or "")[: manual.LONGEST_QUERY]
    if game:
        words = " ".join(split(query))
        near_misses = choosing.misspelt(game, lambda slug: actions.Topic(slug, words))
        return near_misses or await _page(call, game, query)
    here = await _game_here(call)
    if here and (not query or manual.search(here, query)):
        return await _page(call, here, query)
    if not query:
        raise Refusal("Which game? Try `/rules game:` and pick one, or see them all with `/help`.")
    return _search_all(query, {each.table.setup.slug for each in await call.app.finder.mine(call.actor)})


def _search_all(query: str, own_games: set[str]) -> Reply:
    hits = [(score, slug, topic) for slug in slugs() for score, topic in manual.search(slug, query)[:3]]
    if not hits:
        raise Refusal(f"Nothing in any game's rules mentions {_echo(query)}.")
    hits.sort(key=lambda hit: (hit[1] not in own_games, -hit[0]))
    items = [
        Item(f"{find(slug).info.title}: {topic.title}", actions.Found(f"{slug}/{topic.key}"))
        for _, slug, topic in hits[:MOST_ITEMS]
    ]
    return Reply("These rules mention it, your own games first:", [Select("Pick a topic", items)])


def _echo(query: str) -> str:
    return f"`{' '.join(split(query[:60])) or '?'}`"


@on_tap
async def show_found(call: Call, tap: actions.Found) -> Reply:
    slug, _, topic = tap.path.partition("/")
    return await _page(call, slug, topic)


@on_tap
async def open_rules(call: Call, tap: actions.Rules) -> Reply:
    return await _page(call, tap.slug, tap.topic)


@on_tap
async def show_topic(call: Call, tap: actions.Topic) -> Reply:
    return await _page(call, tap.slug, tap.topic)


async def _page(call: Call, name: str, query: str) -> Reply:
    """The topic with this key or heading, or else the one that best answers the query."""
    info = find(name).info
    exact, summary = manual.topic_named(info.slug, query), manual.topics(info.slug)[0]
    hits = [exact] if exact else [topic for _, topic in manual.search(info.slug, query)]
    topic = hits[0] if hits else summary
    content = lines(
        "" if hits else f"Nothing in these rules mentions {_echo(query)}.",
        f"## {info.title}" if topic == summary else f"## {info.title}: {topic.title}",
        topic.text,
        f"-# Pictured: {topic.caption}" if topic.picture else "",
        credit(info) if topic == summary else "",
    )
    rows = _rows(info.slug, topic, hits[1 : 1 + RUNNERS_UP])
    if not topic.picture:
        return Reply(content, rows)
    return await call.pictured(content, rows, lessons.example(info.slug, topic.picture), None, Players(()))


def _rows(slug: str, topic: Topic, runners_up: list[Topic]) -> list[Row]:
    others = [
        Item(each.title, actions.Topic(slug, each.key)) for each in manual.topics(slug) if each != topic
    ]
    return [
        [Button(each.title, actions.Topic(slug, each.key)) for each in runners_up],
        Select("More of the rules", others),
        [Button("Learn by playing", actions.Learn(slug), "primary"), Button("Play it", actions.About(slug))],
    ]
