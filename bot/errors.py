"""Why the `parlor` command stops."""


class CommandError(Exception):
    """One line for the operator, which says what to mend."""

    exit_status = 1


class DiscordUnreachable(CommandError):
    """Nothing needs mending, so a service manager should try again."""

    exit_status = 75
