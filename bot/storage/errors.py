"""What storage raises."""


class StorageError(Exception):
    """The database is full, locked or failing. A transaction that raises this has left no trace."""


class Conflict(StorageError):
    """The game has changed since it was read."""


class Repeated(Exception):
    """This interaction has already had its effect."""


class Unreadable(Exception):
    """A stored game cannot be opened."""
