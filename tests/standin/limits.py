"""Discord's rate limits. Sends and edits share a channel's allowance, which is the stricter reading."""

import time
from collections import Counter, deque

GLOBAL_A_SECOND = 50
CHANNEL_REQUESTS, CHANNEL_SECONDS = 5, 5


class Refused(Exception):
    """An answer that is not a success."""

    def __init__(self, status, code=0, headers=None, **more):
        self.status, self.headers = status, headers or {}
        self.body = {"message": f"Error {code or status}", "code": code, **more}


def too_many(seconds, scope, headers=None):
    headers = {**(headers or {}), "Retry-After": str(int(seconds) + 1), "X-RateLimit-Scope": scope}
    if scope == "global":
        headers["X-RateLimit-Global"] = "true"
    return Refused(
        429, headers=headers, retry_after=round(seconds + 0.001, 3), **{"global": scope == "global"}
    )


class Limits:
    def __init__(self):
        self.broken = Counter()
        """How often the bot went over each limit."""
        self._recent = deque(maxlen=GLOBAL_A_SECOND)
        self._windows = {}

    def spend_global(self):
        now = time.monotonic()
        if len(self._recent) == GLOBAL_A_SECOND and self._recent[0] > now - 1:
            self.broken["global"] += 1
            raise too_many(self._recent[0] + 1 - now, "global")
        self._recent.append(now)

    def spend_channel(self, channel_id):
        """The headers for the answer."""
        now = time.monotonic()
        ends, used = self._windows.get(channel_id, (0, 0))
        if ends <= now:
            ends, used = now + CHANNEL_SECONDS, 0
        self._windows[channel_id] = ends, used + 1
        headers = {
            "X-RateLimit-Limit": str(CHANNEL_REQUESTS),
            "X-RateLimit-Remaining": str(max(0, CHANNEL_REQUESTS - used - 1)),
            "X-RateLimit-Reset": f"{time.time() + ends - now:.3f}",
            "X-RateLimit-Reset-After": f"{ends - now + 0.001:.3f}",
            "X-RateLimit-Bucket": "messages",
        }
        if used >= CHANNEL_REQUESTS:
            self.broken["channel"] += 1
            raise too_many(ends - now, "user", headers)
        return headers
