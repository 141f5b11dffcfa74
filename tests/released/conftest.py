from tests.bot.conftest import club, config, errors_expected, thumbnails
from tests.operations.conftest import no_real_token, parlor

__all__ = ["club", "config", "errors_expected", "no_real_token", "parlor", "thumbnails"]
