"""The attachments that pages may fetch."""

import io
from contextlib import suppress
from typing import Any

import discord
from cachetools import LRUCache
from PIL import Image

FILES_KEPT = 1000
PICTURE_FORMATS = ("PNG", "WEBP", "GIF", "JPEG")


class Files:
    """Remembers the attachments that were last shown. Their bytes stay with simcord."""

    def __init__(self) -> None:
        self._shown: LRUCache[int, tuple[discord.Attachment, dict[str, Any]]] = LRUCache(FILES_KEPT)

    async def view(self, attachment: discord.Attachment) -> dict[str, Any]:
        """An attachment for the page. A picture has its size, so that the page does not jump as it loads."""
        if attachment.id not in self._shown:
            self._shown[attachment.id] = attachment, await _describe(attachment)
        return self._shown[attachment.id][1]

    async def read(self, attachment_id: int) -> tuple[bytes, str | None] | None:
        """An attachment's bytes and, for a picture, its media type. None if it is gone."""
        with suppress(KeyError, discord.NotFound):
            attachment, view = self._shown[attachment_id]
            return await attachment.read(), view.get("mediaType")
        return None


async def _describe(attachment: discord.Attachment) -> dict[str, Any]:
    view = {
        "url": f"/files/{attachment.id}",
        "name": attachment.filename,
        "bytes": attachment.size,
        "alt": attachment.description,
    }
    with suppress(OSError, Image.DecompressionBombError):  # Anything but a picture is offered as a download.
        picture = Image.open(io.BytesIO(await attachment.read()), formats=PICTURE_FORMATS)
        view |= {"width": picture.width, "height": picture.height, "mediaType": picture.get_format_mimetype()}
    return view
