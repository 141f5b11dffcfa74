"""`/rules`."""

from contextlib import suppress

from discord import app_commands

from bot.manager import finder
from bot.manager.errors import Refusal, WhichGame
from bot.ui import completion
from bot.ui.call import Call, Interaction
from bot.ui.reply import Button, Item, Reply, Select, action_id, lines
from bot.ui.router import action, answer
from rules import lessons, manual
from rules.registry import find, slugs
from rules.spelling import split


async def _slug(call: Call, game: str | None) -> str | None:
    """The game that is named, or else the one being played here."""
    if game:
        return find(game).info.slug
    with suppress(Refusal, WhichGame):
        table_id = await finder.to_watch(call.tables, call.actor, None, lobbies=True)
        return (await call.tables.get(table_id)).table.slug
    return None


@completion.completer
async def _topics(call: Call, typed: str) -> completion.Pairs:
    slug = await _slug(call, call.interaction.namespace.game)
    if slug is None:
        return []
    found = [topic for _, topic in manual.search(slug, typed)] or manual.topics(slug)
    return [(topic.title, topic.title) for topic in found]


@app_commands.command(description="Look up a game's rules")
@app_commands.describe(
    game="Which game; by default the one being played here",
    topic="One part of its rules",
    search="Words to look for",
)
@app_commands.autocomplete(game=completion.games, topic=_topics)
async def rules(
    interaction: Interaction, game: str | None = None, topic: str | None = None, search: str | None = None
) -> None:
    async def handle(call: Call) -> Reply:
        slug, wanted = await _slug(call, game), topic or search
        if slug and (not wanted or game or manual.search(slug, wanted)):
            return await show_topic(call, slug, wanted or "")
        if not wanted:
            raise Refusal("Which game? Try `/rules game:` and pick one, or see them all with `/help`.")
        return _search_all(wanted)

    await answer(interaction, handle)


def _not_found(query: str, where: str) -> str:
    return f"Nothing in {where} mentions `{' '.join(split(query[:60])) or '?'}`."


def _search_all(query: str) -> Reply:
    hits = [(score, slug, topic) for slug in slugs() for score, topic in manual.search(slug, query)[:3]]
    if not hits:
        raise Refusal(_not_found(query, "any game's rules"))
    hits.sort(key=lambda hit: -hit[0])
    items = [
        Item(f"{find(slug).info.title}: {topic.title}", f"{slug}/{topic.title}")
        for _, slug, topic in hits[:25]
    ]
    return Reply("These rules mention it, the closest first:", [Select("Pick a topic", "found", items)])


@action("found")
async def show_found(call: Call, path: str) -> Reply:
    slug, _, title = path.partition("/")
    return await show_topic(call, slug, title)


@action("rules", "new")
@action("topic")
async def show_topic(call: Call, name: str, title: str = "") -> Reply:
    info = find(name).info
    exact = manual.topic_named(info.slug, title)
    hits = [exact] if exact else [topic for _, topic in manual.search(info.slug, title)]
    topic = hits[0] if hits else manual.topics(info.slug)[0]
    summary = topic.title == manual.SUMMARY
    content = lines(
        "" if hits else _not_found(title, "these rules"),
        f"## {info.title}" if summary else f"## {info.title}: {topic.title}",
        topic.text,
        f"-# Pictured: {topic.caption}" if topic.picture else "",
        f"-# {info.credit} Parlor is unofficial." if summary else "",
    )
    picture = (
        await call.host.studio.draw(lessons.example(info.slug, topic.picture), None) if topic.picture else []
    )
    ranked = dict.fromkeys([*hits[1:], *manual.topics(info.slug)])
    items = [
        Item(each.title, each.title, "Mentions it too" if each in hits else None)
        for each in ranked
        if each != topic
    ]
    learn = Button("Learn by playing", action_id("learn", info.slug), "primary")
    return Reply(
        content, [Select("More of the rules", action_id("topic", info.slug), items), [learn]], picture
    )
