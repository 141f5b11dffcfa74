"""What the demo tells a visitor when it cannot pass their action on to the bot."""


class BadInput(Exception):
    """Its text names the cause, and is shown above the message box."""
