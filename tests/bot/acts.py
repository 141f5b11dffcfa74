"""Things that people do in several taps."""

MINUTE, HOUR, DAY = 60, 3600, 86400


async def resign(person, **options):
    await person.tap(await person.slash("resign", **options), "Resign")


async def step_away(person):
    await person.tap(await person.slash("seat"), "Let a computer keep it")


async def come_back(person):
    await person.tap(await person.slash("seat"), "Take my seat back")


async def forget(person):
    page = await person.slash("privacy")
    await person.tap(page, "Delete it…")
    await person.tap(page, "Delete everything about me")
