"""Plays a list of steps with nothing but the buttons and selects that the bot shows."""

from tests.bot.club import controls, labels


def _choices(message, action):
    """Each choice's words, with the control that makes it."""
    for control in controls(message):
        if control["custom_id"].startswith(f"{action}:") and control.get("label") != "Back":
            values = [option["value"] for option in control.get("options", ())]
            for value in values or [control["custom_id"].rpartition(":")[2]]:
                yield tuple(value.split()), control


async def pick(person, panel, step, action="pick"):
    """Go down the menu to a step."""
    words = ()
    while words != step:
        fitting = [pair for pair in _choices(panel, action) if step[: len(pair[0])] == pair[0]]
        assert fitting, f"{step} cannot be reached from {labels(panel)} on: {panel.content}"
        words, control = fitting[0]
        if "options" in control:
            await person.choose(panel, " ".join(words))
        else:
            await person.press(panel, control["custom_id"])


async def tap_through(club, steps):
    """`steps` are (seat, step) pairs."""
    panels = {}
    for seat, step in steps:
        person, panel = club.people[seat], panels.pop(seat, None)
        drafting = panel is not None and "**Preview.**" in panel.content
        button = next((control for words, control in _choices(club.board(), "step") if words == step), None)
        if button and not drafting and "options" in button:
            panel = await person.choose(club.board(), " ".join(step))
        elif button and not drafting:
            panel = await person.press(club.board(), button["custom_id"])
        else:
            if not drafting:
                panel = await person.press(club.board(), "panel:1")
            await pick(person, panel, step)
        if panel and "Confirm" in labels(panel):
            await person.tap(panel, "Confirm")
        panels[seat] = panel
