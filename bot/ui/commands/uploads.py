"""The `file` options of `/explore` and `/replay`, and the pages of an uploaded game."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import discord
from msgspec.structs import replace

from bot.model.study import Origin
from bot.services.errors import Refusal
from bot.services.uploads import BadFile
from bot.ui import paging, study_actions, wording
from bot.ui.call import Call
from bot.ui.reply import Button, Reply, Upload, clip, lines
from bot.ui.requests import FAILURES, time_limit
from bot.ui.router import on_tap
from bot.ui.study_message import study_message
from bot.ui.wording import Players
from render.replay import MOST_BYTES
from rules.log import events_for
from rules.step import with_names
from rules.study import Study

MOST_STORY = 1700
MOST_EVENT = 400


async def opened(call: Call, file: discord.Attachment) -> Reply:
    with _explaining():
        upload_id = await call.app.uploads.keep(call.actor, file.size, partial(_download, file))
    return await show_page(call, study_actions.UploadPage(upload_id, 1))


async def animated(call: Call, file: discord.Attachment) -> Reply:
    return await call.host.renderer.replays.request(call.actor.id, file.id, lambda: _animation(call, file))


async def _animation(call: Call, file: discord.Attachment) -> Reply:
    with _explaining():
        match, names = await call.app.uploads.read(call.actor, file.size, partial(_download, file))
    info, limit = match.game.info, min(call.interaction.filesize_limit, MOST_BYTES)
    try:
        data = await call.host.renderer.animate(match, names, limit)
    except Exception:  # Painters trust their states, so an edited one can fail in any way.
        raise Refusal("I cannot open that file. One of its positions cannot be drawn.") from None
    animation = Upload(f"{info.slug}.gif", data, f"{info.title}, move by move")
    return Reply(f"**{info.title}**, from your file.", files=[animation])


async def _download(file: discord.Attachment) -> bytes:
    try:
        async with time_limit():
            return await file.read()
    except FAILURES:
        raise Refusal("Discord did not hand that file over. Please send it again.") from None


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except BadFile as error:
        raise Refusal(f"I cannot open that file. {wording.escaped(clip(str(error), 600))}") from None


@on_tap
async def show_page(call: Call, tap: study_actions.UploadPage) -> Reply:
    page = await call.app.uploads.page(call.actor, tap.upload_id, tap.page)
    match, players = page.match, Players(page.names)
    events = [
        replace(each, text=wording.escaped(clip(with_names(each.text, page.names), MOST_EVENT)))
        for each in events_for(match.log, None)
    ]
    heading = f"**{match.game.info.title}** from your file, {paging.title(page.contents)}"
    rows = paging.rows(page.contents, partial(study_actions.UploadPage, tap.upload_id), players)
    explore = Button("Explore", study_actions.ExploreUpload(tap.upload_id, page.contents.number), "primary")
    content = lines(heading, wording.quoted(events, (), MOST_STORY) or "> The start.")
    return await call.pictured(content, [*rows, [explore]], match, None, players)


@on_tap
async def explore_page(call: Call, tap: study_actions.ExploreUpload) -> Reply:
    page = await call.app.uploads.page(call.actor, tap.upload_id, tap.page)
    if is_played_out := paging.is_played_out(page.contents, page.match):
        page = await call.app.uploads.page(call.actor, tap.upload_id, page.contents.number - 1)
    study = Study.with_real_secrets(page.match)
    board = await call.app.studies.create(call.actor, study, Origin(names=page.names))
    return await study_message(call, board, note=paging.BEFORE_THE_END if is_played_out else "")
