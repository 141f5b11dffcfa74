"""The Discord bot. Nothing in here is a public interface; the `parlor` command is."""
