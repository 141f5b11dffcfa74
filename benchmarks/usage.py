"""The processor time and the memory of the bot's processes, from Linux's /proc."""

import os
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from bot.processes import IDLE
from tests.standin.process import cpu_seconds

PARTS = ("event loop", "other threads", "drawing", "computers and replays", "stand-in", "all else")


def _family(pid):
    with suppress(OSError):
        for task in Path(f"/proc/{pid}/task").iterdir():
            for child in (task / "children").read_text().split():
                yield from _family(int(child))
    yield pid


def processes(bot):
    """Each process's id, and the part that it plays. The fork server counts with the main process."""
    own, parts = os.getpriority(os.PRIO_PROCESS, 0), {}
    for pid in _family(bot.process.pid):
        with suppress(OSError):
            niceness = os.getpriority(os.PRIO_PROCESS, pid)
            parts[pid] = (
                "main" if niceness == own else "computers and replays" if niceness == IDLE else "drawing"
            )
    return parts


def cpu(bot):
    """Seconds so far, by part. "all else" is the rest of the machine, a database server included."""
    pid, spent = bot.process.pid, Counter(dict.fromkeys(PARTS, 0))
    for each, part in processes(bot).items():
        spent["other threads" if part == "main" else part] += cpu_seconds(each)
    spent["event loop"] = cpu_seconds(f"{pid}/task/{pid}")
    spent["other threads"] -= spent["event loop"]
    spent["stand-in"] = time.process_time()
    user, nice, system, _, _, irq, soft, stolen = map(int, Path("/proc/stat").read_text().split()[1:9])
    spent["all else"] = (user + nice + system + irq + soft + stolen) / os.sysconf(
        "SC_CLK_TCK"
    ) - spent.total()
    return spent


def megabytes(bot):
    """Resident memory by part, with each shared page divided among the processes that share it."""
    held = Counter()
    for pid, part in processes(bot).items():
        with suppress(OSError):
            lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
            held[part] += sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) * 1024 / 1e6
    return held


def by_part(held):
    return f"{held.total():.0f} MB ({', '.join(f'{part} {size:.0f}' for part, size in sorted(held.items()))})"
