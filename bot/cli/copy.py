"""`parlor copy`."""

import asyncio

from tqdm import tqdm

from bot.storage import copying, locations
from rules.kit.prose import count


def copy(source: str, target: str) -> str:
    """Shows its progress on standard error, and returns what to tell the operator."""
    layout = "{desc}: {percentage:3.0f}%|{bar}| {remaining} left"
    with tqdm(desc="Copying and verifying", total=1, bar_format=layout, leave=False, delay=0.5) as bar:

        def show(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        rows = asyncio.run(copying.copy(source, target, show))
    return (
        f"Copied {count(rows['tables'], 'game')} to {locations.without_passwords(target)}, and read all "
        f"{sum(rows.values()):,} rows back. Set `database` to it before you start the bot."
    )
