"""What people can ask for. Each service is a class that `bot.app.App` gives its dependencies."""
