"""Asks which game is meant, when a command fits several or misspells one."""

from collections.abc import Awaitable, Callable, Sequence

from bot.model.game import HostedGame
from bot.services.errors import SeveralGames
from bot.ui import router
from bot.ui.call import Call
from bot.ui.ids import Action
from bot.ui.reply import MOST_ITEMS, Button, Item, Reply, Select
from bot.ui.wording import Players
from rules import registry
from rules.errors import SetupError
from rules.kit.prose import listing


async def in_game(call: Call, finding: Awaitable[int], action: Callable[[int], Action]) -> Reply | None:
    """Run the action on the hosted game that is found, or on the one that the person then picks."""
    try:
        table_id = await finding
    except SeveralGames as several:
        return which_game(several.games, lambda game: action(game.table.id))
    return await router.run(call, action(table_id))


def which_game(games: Sequence[HostedGame], action: Callable[[HostedGame], Action]) -> Reply:
    text = "Which game do you mean? Pick it here, or name it in the command's `game` option."
    return Reply(text, [game_select("Pick a game", games, action)])


def game_select(
    placeholder: str, games: Sequence[HostedGame], action: Callable[[HostedGame], Action]
) -> Select:
    return Select(
        placeholder,
        [
            Item(game.table.title, action(game), listing(Players.at(game.table).labels))
            for game in games[:MOST_ITEMS]
        ],
    )


def misspelt(name: str, action: Callable[[str], Action]) -> Reply | None:
    """None if the name is a game's. Otherwise a reply with the action for each game that may be meant."""
    try:
        registry.find(name)
    except SetupError as error:
        near = [
            Button(registry.find(slug).info.title, action(slug), "primary") for slug in registry.nearest(name)
        ]
        text = str(error) if near else f"{error} `/help` lists them all."
        return Reply(text, [[button for button in near if button.action.fits]])
    return None
