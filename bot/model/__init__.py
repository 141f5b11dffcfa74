"""What the bot keeps, as frozen values. They are stored as JSON, so a new field needs a default."""
