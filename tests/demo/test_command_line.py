"""Commands typed whole, and what is suggested while they are typed."""

import pytest

from bot.demo.command_line import parse, quote
from bot.demo.errors import BadInput
from bot.demo.suggestions import suggest
from tests.demo import sampler

COMMANDS = {each.qualified_name: each for each in (sampler.order, sampler.mirror, *sampler.shop.commands)}


def entities(kind):
    return {"user": {"Ann": 11, "Bob": 12}, "channel": {"games": 21}}.get(kind, {})


async def autocomplete(command, option, typed, others):
    return [choice.to_dict() for choice in await sampler.fruits(None, typed)]


@pytest.mark.parametrize(
    ("line", "command", "arguments"),
    [
        ("/order fruit:Blood Orange size:large", "order", {"fruit": "Blood Orange", "size": "large"}),
        ("  /ORDER Size: LARGE  Fruit: d3-d5 ", "order", {"fruit": "d3-d5", "size": "large"}),
        ("/order green apple count:3", "order", {"fruit": "green apple", "count": 3}),
        ("/order fig friend:@bob wrapped:false", "order", {"fruit": "fig", "friend": 12, "wrapped": False}),
        ("/order fig friend:<@11> size:l count:", "order", {"fruit": "fig", "friend": 11, "size": "large"}),
        ('/order fruit:"a size: b"', "order", {"fruit": "a size: b"}),
        ("/order 7h:r1 b3:x", "order", {"fruit": "7h:r1 b3:x"}),
        ("/Shop   OPEN #games", "shop open", {"where": 21}),
        ("/shop close", "shop close", {}),
    ],
)
def test_a_whole_command_is_read(line, command, arguments):
    parsed = parse(line, COMMANDS)
    assert (parsed.command.qualified_name, parsed.arguments(entities)) == (command, arguments)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("/", "Type / to list the commands"),
        ("/ordre fig", "no command /ordre here. Did you mean /order?"),
        ("/shop", "needs a subcommand: /shop open or /shop close"),
        ("/order", "needs a value for “fruit”. Which fruit."),
        ("/order fig colour:red", "no option “colour”. Use fruit, count, size, friend or wrapped"),
        ("/order fruit:fig fruit:pear", "“fruit” is given twice"),
        ("/order fig count:two", "takes a whole number, not “two”"),
        ("/order fig count:0", "at least 1."),
        ("/order fig count:10", "at most 9."),
        (f"/order {'x' * 21}", "at most 20 characters"),
        ("/order fig size:huge", "cannot be “huge”. Choose small or large."),
        ("/order fig friend:@", "Choose Ann or Bob."),
        ("/shop close now", "no option left for “now”"),
        ("/mirror", "needs a file, from the + button"),
        ("/mirror file:notes.txt", "Attach one with the + button"),
    ],
)
def test_a_bad_command_is_explained(line, complaint):
    with pytest.raises(BadInput) as refusal:
        parse(line, COMMANDS).arguments(entities)
    assert complaint in str(refusal.value)


def test_a_file_is_refused_by_a_command_that_takes_none():
    with pytest.raises(BadInput, match="takes no file"):
        parse("/order fig", COMMANDS).arguments(entities, ("notes.txt", b""))


def test_a_suggested_value_that_looks_like_an_option_is_read_back_whole():
    assert parse(f"/order {quote('fig size:x')}", COMMANDS).arguments(entities) == {"fruit": "fig size:x"}


@pytest.mark.parametrize(
    ("line", "completed"),
    [
        ("/o", ["/order fruit:", "/shop close", "/shop open where:", "/mirror"]),
        ("/shop c", ["/shop close"]),
        ("/order fruit:ap", ["/order fruit:apple", "/order fruit:apricot"]),
        ("/order ", ["/order apple", "/order apricot", "/order pear"]),
        ("/order pe", ["/order pear"]),
        ("/order fru", ["/order fruit:"]),
        ("/order fig s", ["/order fig size:"]),
        (
            "/order pear size:small count:1 ",
            ["/order pear size:small count:1 friend:", "/order pear size:small count:1 wrapped:"],
        ),
        ("/order fig friend:@b", ["/order fig friend:Bob"]),
        ("/order fig wrapped:", ["/order fig wrapped:True", "/order fig wrapped:False"]),
    ],
)
async def test_suggestions_complete_the_line(line, completed):
    suggestions = await suggest(line, COMMANDS, entities, autocomplete)
    assert [item.line.rstrip() for item in suggestions.items] == completed
