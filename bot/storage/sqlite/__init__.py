"""One SQLite file, for one process."""
