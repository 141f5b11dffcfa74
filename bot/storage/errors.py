"""What storage raises."""

from bot.errors import CommandError


class StorageError(Exception):
    """The database is full, locked or failing. Unless `Uncertain`, the transaction has left no trace."""


class Failed(StorageError):
    """Trouble with the database, and not with one statement."""


class Uncertain(Failed):
    """The connection was lost during a commit, and the database could not be asked how that ended."""


class Conflict(StorageError):
    """The game has changed since it was read."""


class Repeated(Exception):
    """This interaction has already had its effect."""


class Unreadable(Exception):
    """A stored game cannot be opened."""


class DatabaseError(CommandError):
    """One line that says why a database cannot be used."""


class DatabaseUnavailable(DatabaseError):
    """Nothing needs mending, so a service manager should try again."""

    exit_status = 75
