"""The application: its settings in the developer portal, and its slash commands."""

from dataclasses import dataclass, field

from tests.standin.exchange import GUILD, GUILD_INSTALL, SUBCOMMAND, USER_INSTALL
from tests.standin.limits import Refused
from tests.standin.world import APPLICATION, BOT, INVITED_WITH, new_id

TOKEN = "stand-in.bot.token"


@dataclass
class Application:
    token: str = TOKEN
    endpoint_url: str | None = None
    code_grant: bool = False
    scopes: tuple[str, ...] = ("applications.commands", "bot")
    """Of Default Install Settings, as are the permissions."""
    permissions: int = INVITED_WITH
    user_install: bool = True
    commands: dict[str, dict] = field(default_factory=dict)
    issued: set[tuple[str, str]] = field(default_factory=set)
    """The name and id of every command that there has been."""

    def payload(self):
        for_servers = {"scopes": self.scopes, "permissions": str(self.permissions)}
        installs = {str(GUILD_INSTALL): {"oauth2_install_params": for_servers}}
        if self.user_install:
            for_users = {"scopes": ["applications.commands"], "permissions": "0"}
            installs[str(USER_INSTALL)] = {"oauth2_install_params": for_users}
        return {
            "id": str(APPLICATION),
            "name": BOT.name,
            "description": "",
            "owner": BOT.payload(),
            "icon": None,
            "verify_key": "",
            "bot_public": True,
            "bot_require_code_grant": self.code_grant,
            "interactions_endpoint_url": self.endpoint_url,
            "install_params": for_servers,
            "integration_types_config": installs,
        }

    def overwrite(self, commands):
        """A command keeps its id for as long as it keeps its name."""
        for_users = any(USER_INSTALL in (each.get("integration_types") or ()) for each in commands)
        if for_users and not self.user_install:
            raise Refused(400, 50035)
        self.commands = {each["name"]: self._registered(each) for each in commands}
        self.issued |= {(name, each["id"]) for name, each in self.commands.items()}
        return [*self.commands.values()]

    def _registered(self, command):
        known = self.commands.get(command["name"])
        needed = command.get("default_member_permissions")
        return {
            **_without_defaults(command),
            "id": known["id"] if known else str(new_id()),
            "application_id": str(APPLICATION),
            "version": str(new_id()),
            "default_member_permissions": None if needed is None else str(needed),
            "integration_types": command.get("integration_types") or [GUILD_INSTALL],
        }

    def why_not_offered(self, exchange):
        """Why Discord's client would not let this command be sent, if it would not."""
        name, channel = exchange.data["name"], exchange.channel
        if not (command := self.commands.get(name)):
            return f"/{name} is not registered"
        if exchange.install not in command["integration_types"]:
            return f"/{name} is not registered for this kind of install"
        if exchange.context not in command.get("contexts", [GUILD]):
            return f"/{name} is not registered for this kind of chat"
        if channel.guild and channel.guild.grants.get(name) not in channel.guild.roles_of[exchange.user.id]:
            needed = int(command["default_member_permissions"] or 0)
            if channel.permissions_of(exchange.user) & needed != needed:
                return f"/{name} needs a permission"
        return _why_not_accepted(command, exchange.data, exchange.data.get("resolved", {}))


def _why_not_accepted(command, given, resolved):
    declared = {option["name"]: option for option in command.get("options", ())}
    for option in given["options"]:
        if not (known := declared.get(option["name"])):
            return f"there is no option {option['name']}"
        if option["type"] == SUBCOMMAND:
            return _why_not_accepted(known, option, resolved)
        kinds = known.get("channel_types")
        if kinds and resolved["channels"][option["value"]]["type"] not in kinds:
            return "that kind of channel cannot be picked"
    return None


def _without_defaults(command):
    """Discord does not give a command back as it was sent."""
    kept = {
        key: value for key, value in command.items() if value is not False and value not in (None, [], {})
    }
    if "options" in kept:
        kept["options"] = [_without_defaults(option) for option in kept["options"]]
    return kept
