"""One package for each game: its code, `rules.md` and `lessons.toml`."""
