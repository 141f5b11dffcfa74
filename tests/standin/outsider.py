"""Someone who cannot see a game's channel, and tries every command to be shown it."""

from tests.standin.server import command

_TEXT, _SUBCOMMAND = 3, 1


def attempts(discord, user, channel, number):
    """Each command on offer, not yet sent: bare, with the game's number, and for its suggestions."""
    for name, options in _commands(discord.application.commands.values()):
        texts = [each for each in options if each["type"] == _TEXT and not each.get("choices")]
        required = {each["name"]: _any_value(each, number) for each in options if each.get("required")}
        tries = [command(user, channel, name, **required)]
        for option in texts:
            key = option["name"]
            if key == "game":
                tries.append(command(user, channel, name, **{**required, key: str(number)}))
            if option.get("autocomplete"):
                named = {"game": str(number)} if any(each["name"] == "game" for each in texts) else {}
                tries.append(command(user, channel, name, focused=key, **{**required, **named, key: ""}))
        yield from (each for each in tries if not discord.application.why_not_offered(each))


def _commands(commands):
    for each in commands:
        options = each.get("options", [])
        if options and options[0]["type"] == _SUBCOMMAND:
            yield from ((f"{each['name']} {sub['name']}", sub.get("options", [])) for sub in options)
        else:
            yield each["name"], options


def _any_value(option, number):
    if option.get("choices"):
        return option["choices"][0]["value"]
    return str(number) if option["type"] == _TEXT else number
