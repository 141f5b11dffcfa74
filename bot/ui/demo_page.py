"""simcord's preview page, made to behave like a live channel. It uses the pinned version's private parts."""

import asyncio
import re
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from importlib.resources import files
from typing import Any

import simcord
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

REFRESH_SECONDS = 0.05
BOARD_WAIT_SECONDS = 0.6
PRIVATE_KEPT = 2
"""Of each person's private messages: so many with controls, and so many without."""
OLD_BOARDS_KEPT = 8
_REVISIONS_KEPT = 200
_GAME_NUMBER = re.compile(r"\*\* #(\d+)")
_QUOTE_END = re.compile(r"^> .*\n(?=[^>\n])", re.MULTILINE)
"""Discord ends a quote with its line. The page needs a blank one after it."""


def catch_up(env: simcord.Env) -> None:
    """Set simcord's clock to the real time. It stands still during a tap, so a slow machine is never late."""
    env.backend.advance_clock(max(0, (datetime.now(UTC) - env.now()).total_seconds()))


class _Server(PreviewServer):
    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if request.path == "/app.js":
            response.body += files(__package__).joinpath("demo_follow.js").read_bytes()
        return response


class DemoPage(Preview):
    _PAGE_LEASE_SECONDS = 7 * 24 * 3600.0  # A sleeping tab does not poll.

    def __init__(
        self,
        env: simcord.Env,
        channel: simcord.ChannelHandle,
        people: Sequence[simcord.MemberActor],
        port: int,
        delivering: Callable[[], bool],
    ) -> None:
        super().__init__(
            env,
            channel,
            tuple(people),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-GB",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = _Server(self, port)
        self._delivering, self._changed = delivering, False
        self._controls: OrderedDict[tuple[str, str], dict[str, Any]] = OrderedDict()
        """Each message's controls, as a page had them at a revision."""
        env.backend.subscribers.append(self._notice)

    async def keep_fresh(self) -> None:
        """Show what the bot posts by itself, until the page's own menu ends the session."""
        while not self._closed:
            if self._changed and self._active_action is None:
                self._refresh()
            await asyncio.sleep(REFRESH_SECONDS)

    def _notice(self, event: str, payload: Mapping[str, Any]) -> None:
        self._changed |= event.startswith("MESSAGE_")

    def _refresh(self) -> None:
        """Unlike `refresh`, this never yields, so it cannot overlap a tap."""
        self._tidy()
        self._publish_message_pages(reason="refresh")

    def _messages(self) -> list[Any]:
        return list(self.env.backend.messages[self.channel.id].values())

    def _tidy(self) -> None:
        """A seat switch reloads every picture on the page, so old boards and panels go."""
        backend = self.env.backend
        newer: Counter[object] = Counter()
        _welcome, *later = self._messages()
        for message in reversed(later):
            message.content = _QUOTE_END.sub(r"\g<0>\n", message.content)
            if message.is_ephemeral:
                kind = next(p.id for p in self.viewers if message.visible_to(p.id)), bool(message.components)
                newer[kind] += 1
                if newer[kind] > PRIVATE_KEPT:
                    backend.delete_message(self.channel.id, message.id)
            elif message.author_id == backend.bot_user.id:
                game = tuple(_GAME_NUMBER.findall(message.content)[:1])
                newer[game] += 1
                if newer[game] > 1 or not message.components:  # In quick play the bot leaves old buttons on.
                    message.attachments, message.components = [], []
                    newer["boards"] += 1
                    if newer["boards"] > OLD_BOARDS_KEPT:
                        backend.delete_message(self.channel.id, message.id)
        in_use = {each["url"] for message in self._messages() for each in message.attachments}
        for url in [url for url in backend.cdn._blobs if "/attachments/" in url and url not in in_use]:
            del backend.cdn._blobs[url]
        backend.transcript.clear()
        backend.http_requests.clear()
        catch_up(self.env)
        self._advance_presentation_time()
        self._changed = False

    def _publish(self, page: Any, **how: Any) -> None:
        super()._publish(page, **how)
        self._controls[page.id, str(page.revision)] = {
            str(each.id): each.components for each in self._messages()
        }
        if len(self._controls) > _REVISIONS_KEPT:
            self._controls.popitem(last=False)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        """simcord drops any tap made just after a post. Here it counts, unless its own message changed."""
        page = self._get_page(context_id)
        if self._active_action is None:
            catch_up(self.env)
        if isinstance(body, Mapping):
            target = str(body.get("target_id"))
            seen = self._controls.get((page.id, str(body.get("published_revision"))), {})
            if seen.get(target) == self._controls.get((page.id, str(page.revision)), {}).get(target):
                body = {**body, "published_revision": page.revision}
        return await super()._action(context_id, body)

    async def _run_interaction_action(
        self, page: Any, action: Any, cursor: int, awaited: Any, **how: Any
    ) -> Any:
        """Wait a moment for the board that a tap caused, so that it comes with the answer."""

        async def with_its_board() -> Any:
            result = await awaited
            limit = time.monotonic() + BOARD_WAIT_SECONDS
            while self._delivering() and time.monotonic() < limit:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            self._tidy()
            return result

        return await super()._run_interaction_action(
            page, action, cursor, with_its_board(), republish_all=True
        )
