"""A small bot that uses everything the page can draw, whether Parlor uses it today or not."""

import io
from contextlib import asynccontextmanager
from typing import Literal

import discord
from discord import app_commands, ui

from bot.demo.guild import DemoGuild
from bot.demo.simulation import simulate
from bot.demo.web import serve_page


async def say(interaction, text, **more):
    await interaction.response.send_message(text, ephemeral=True, **more)


async def fruits(interaction, typed):
    names = [name for name in ("Apple", "Apricot", "Pear") if typed.lower() in name.lower()]
    return [app_commands.Choice(name=f"{name} · ripe", value=name.lower()) for name in names]


@app_commands.command(description="Order some fruit")
@app_commands.describe(fruit="Which fruit")
@app_commands.autocomplete(fruit=fruits)
async def order(
    interaction,
    fruit: app_commands.Range[str, 1, 20],
    count: app_commands.Range[int, 1, 9] = 1,
    size: Literal["small", "large"] = "small",
    friend: discord.User | None = None,
    wrapped: bool = False,
):
    await say(interaction, f"{count} {size} {fruit} for {(friend or interaction.user).name}")


shop = app_commands.Group(name="shop", description="Run the shop", guild_only=True)


@shop.command(name="open", description="Open it")
async def open_shop(interaction, where: discord.TextChannel):
    await say(interaction, f"Open in {where.mention}")


@shop.command(name="close", description="Close it")
async def close_shop(interaction):
    await say(interaction, "Closed")


@app_commands.command(description="Send a file back")
async def mirror(interaction, file: discord.Attachment):
    await say(interaction, "Here it is", file=discord.File(io.BytesIO(await file.read()), file.filename))


class Form(ui.Modal, title="About you"):
    motto = ui.Label(text="Motto", component=ui.TextInput())
    pet = ui.Label(text="Pet", component=ui.Select(options=[discord.SelectOption(label=x) for x in "AB"]))

    async def on_submit(self, interaction):
        await say(interaction, f"{self.motto.component.value} with {self.pet.component.values}")


class Controls(ui.View):
    picks = 0

    @ui.select(placeholder="Colour", options=[discord.SelectOption(label=x) for x in ("Red", "Blue")])
    async def colour(self, interaction, select):
        self.picks += 1
        await say(interaction, f"Pick {self.picks}: {select.values[0]}")

    @ui.select(cls=ui.UserSelect, placeholder="Team", max_values=2)
    async def team(self, interaction, select):
        await say(interaction, " and ".join(each.name for each in select.values))

    @ui.button(label="Form")
    async def form(self, interaction, button):
        await interaction.response.send_modal(Form())


class Sampler(discord.Client):
    def __init__(self):
        super().__init__(
            intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none()
        )
        self.tree = app_commands.CommandTree(self)
        for command in (order, shop, mirror):
            self.tree.add_command(command)

    async def setup_hook(self):
        await self.tree.sync()


@asynccontextmanager
async def sampler():
    """The demo's guild and page, with this bot behind them."""
    client = Sampler()
    async with (
        simulate(client) as env,
        DemoGuild.open(env, client.tree) as guild,
        serve_page(guild, 0) as url,
    ):
        yield guild, url


async def post(guild, text=None, channel=0, **more):
    return await guild.env.bot.get_partial_messageable(guild.channels[channel].id).send(text, **more)
