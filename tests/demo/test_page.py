"""What the page draws and sends, with a small bot behind it."""

import discord
import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.demo.sampler import Controls, post, sampler

pytestmark = pytest.mark.asyncio(loop_scope="module")

MARKDOWN = {
    "**a *b*** __c__ ~~d~~ snake_case_name": (
        "<p><strong>a <em>b</em></strong> <u>c</u> <s>d</s> snake_case_name</p>"
    ),
    r"\*a\* \<@1> 2 * 3 * 4 `**b**`": "<p>*a* &lt;@1&gt; 2 * 3 * 4 <code>**b**</code></p>",
    "### a\n-# b\n#1": "<h4>a</h4><small>b</small><p>#1</p>",
    "> a\n> - b\nc": "<blockquote><p>a</p><ul><li>b</li></ul></blockquote><p>c</p>",
    "2. a\n  - b\n3. c": '<ol start="2"><li>a<ul><li>b</li></ul></li><li>c</li></ol>',
    "```\n# a *b*\n```": "<p><pre># a *b*</pre></p>",
    "<b>a</b> [b](javascript:c)": "<p>&lt;b&gt;a&lt;/b&gt; [b](javascript:c)</p>",
}


@pytest_asyncio.fixture(loop_scope="module")
async def demo():
    async with sampler() as started:
        yield started


async def test_markdown_mentions_and_embeds_are_drawn_and_html_stays_text(demo, visit):
    guild, url = demo
    for text in MARKDOWN:
        await post(guild, text)
    bob, lounge = guild.people["Bob"].member, guild.channels[1]
    embed = discord.Embed(title="Scores").add_field(name="Ann", value="**3**")
    await post(guild, f"{bob.mention} {lounge.mention} </shop open:1> <t:86400:D>", embed=embed)
    tab = await visit(url)
    drawn = await tab.page.locator(".body > .text").evaluate_all("all => all.map((each) => each.innerHTML)")
    assert [html.replace("\n", "") for html in drawn[: len(MARKDOWN)]] == list(MARKDOWN.values())
    await expect(tab.public).to_contain_text("@Bob #lounge /shop open 2 January 1970")
    await expect(tab.public.locator(".embed .field strong")).to_have_text("3")
    await tab.tap(tab.public, "/shop open")
    await expect(tab.line).to_have_value("/shop open where:")
    await expect(tab.suggestions).to_have_text(["games", "lounge"])
    await tab.page.keyboard.press("Escape")
    await tab.tap(tab.public, "#lounge")
    await expect(tab.title).to_have_text("#lounge")
    await tab.page.go_back()
    await expect(tab.title).to_have_text("#games")


async def test_selects_take_the_same_pick_twice_and_modals_and_files_reach_the_bot(demo, visit):
    guild, url = demo
    await post(guild, "Try these", view=Controls(timeout=None))
    tab = await visit(url)
    for number in (1, 2):
        await tab.choose(tab.public, "Colour", "Red")
        await expect(tab.private).to_contain_text(f"Pick {number}: Red")

    await tab.tap(tab.public, "Team")
    for name in ("Bob", "Dan"):
        await tab.page.get_by_role("menuitemcheckbox", name=name).click()
    await tab.tap(tab.page, "Done")
    await expect(tab.private).to_contain_text("Bob and Dan")

    await tab.tap(tab.public, "Form")
    await tab.page.get_by_label("Motto").fill("Onwards")
    await tab.page.get_by_label("B", exact=True).check()
    await tab.tap(tab.page, "Submit")
    await expect(tab.private).to_contain_text("Onwards with ['B']")

    await tab.page.set_input_files("#file", {"name": "a.html", "mimeType": "text/html", "buffer": b"<b>"})
    await tab.command("/mirror")
    async with tab.page.expect_download() as pending:
        await tab.private.get_by_role("link").click()
    download = await pending.value
    assert (download.suggested_filename, (await download.path()).read_bytes()) == ("a.html", b"<b>")


async def test_a_command_is_built_by_keyboard_and_a_bad_one_stays_in_the_box(demo, visit):
    tab = await visit(demo[1])
    keyboard = tab.page.keyboard
    await keyboard.type("/ord")
    await expect(tab.suggestions).to_have_text(["/orderOrder some fruit"])
    await keyboard.press("Enter")
    await expect(tab.suggestions).to_contain_text(["Apple · ripe", "Apricot · ripe", "Pear · ripe"])
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        await keyboard.press(key)
    await keyboard.type("count:12\n")
    await expect(tab.notice).to_have_text("“count” takes at most 9.")
    await expect(tab.line).to_have_value("/order fruit:apricot count:12")
    for key in ("Backspace", "Enter"):
        await keyboard.press(key)
    await expect(tab.private).to_contain_text("1 small apricot for Ann")
    await expect(tab.notice).to_be_hidden()


async def test_two_tabs_each_get_their_own_private_replies_pings_and_direct_messages(demo, visit):
    guild, url = demo
    ann, bob = await visit(url), await visit(url)
    await bob.switch("Bob")
    await ann.command("/order fig friend:cat")
    await ann.send("I ordered")
    await expect(bob.messages).to_contain_text(["I ordered"])
    await expect(bob.private).to_have_count(0)
    await ann.tap(ann.private, "Dismiss message")
    await expect(ann.private).to_have_count(0)

    mention = guild.people["Bob"].member.mention
    await post(guild, f"About {mention}", channel=1)
    await post(guild, f"{mention}!", channel=1, allowed_mentions=discord.AllowedMentions(users=True))
    await expect(bob.channel("lounge").locator(".badge")).to_have_text("1")
    await expect(ann.page.locator(".entry.unread")).to_have_text(["lounge"])
    await expect(ann.person("Bob").locator(".badge")).to_have_text("1")
    await bob.channel("lounge").press("Enter")
    await expect(bob.page.locator(".pinged .text")).to_have_text(["@Bob!"])
    await expect(ann.page.locator(".badge")).to_have_count(0)

    await bob.channel("Parlor").click()
    await bob.command("/order pear")
    await expect(bob.private).to_contain_text("1 small pear for Bob")
    await bob.send("/shop close")
    await expect(bob.notice).to_contain_text("There is no command /shop here")
    await bob.switch("Cat")
    await expect(bob.title).to_have_text("@Parlor")
    await expect(bob.messages).to_have_count(0)
