"""Discord's rate limits. Sends and edits share a channel's allowance, which is the stricter reading."""

import time
from collections import Counter, deque
from typing import NamedTuple

GLOBAL_A_SECOND = 50


class Bucket(NamedTuple):
    """So many requests in so many seconds, for each channel. Discord publishes neither figure."""

    name: str
    requests: int
    seconds: float


MESSAGES, THREADS = Bucket("messages", 5, 5), Bucket("threads", 5, 300)
_BUCKETS = {"post": MESSAGES, "edit": MESSAGES, "thread": THREADS}


class Refused(Exception):
    """An answer that is not a success."""

    def __init__(self, status, code=0, headers=None, **more):
        self.status, self.headers = status, headers or {}
        self.body = {"message": f"Error {code or status}", "code": code, **more}


class Mistake(Refused):
    """The answer to a request that no correct bot would make."""

    def __init__(self, text):
        super().__init__(400, 50035)
        self.text = text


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
        self.by_channel = True
        """Whether each channel has its limits too. A run that skips weeks cannot wait for them."""
        self._recent = deque(maxlen=GLOBAL_A_SECOND)
        self._windows = {}

    def spend(self, route, channel_id=None):
        """Count a request, and give the headers for its answer."""
        self._spend_global()
        return self._spend(_BUCKETS[route], channel_id) if route in _BUCKETS and self.by_channel else {}

    def use_up(self, bucket, channel_id):
        """As an earlier process might have, so that the bot learns of it only by a 429."""
        self._windows[bucket, channel_id] = time.monotonic() + bucket.seconds, bucket.requests

    def _spend_global(self):
        now = time.monotonic()
        if len(self._recent) == GLOBAL_A_SECOND and self._recent[0] > now - 1:
            self.broken["global"] += 1
            raise too_many(self._recent[0] + 1 - now, "global")
        self._recent.append(now)

    def _spend(self, bucket, channel_id):
        now = time.monotonic()
        ends, used = self._windows.get((bucket, channel_id), (0, 0))
        if ends <= now:
            ends, used = now + bucket.seconds, 0
        self._windows[bucket, channel_id] = ends, used + 1
        headers = {
            "X-RateLimit-Limit": str(bucket.requests),
            "X-RateLimit-Remaining": str(max(0, bucket.requests - used - 1)),
            "X-RateLimit-Reset": f"{time.time() + ends - now:.3f}",
            "X-RateLimit-Reset-After": f"{ends - now + 0.001:.3f}",
            "X-RateLimit-Bucket": bucket.name,
        }
        if used >= bucket.requests:
            self.broken[bucket.name] += 1
            raise too_many(ends - now, "user", headers)
        return headers
