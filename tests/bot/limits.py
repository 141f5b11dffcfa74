"""Checks a request against Discord's limits: its published schema, and what the schema leaves out."""

import bisect
import functools
import gzip
import json
import re

import jsonschema

from tests.shared import DATA

SCHEMA = DATA / "discord-openapi.json.gz"
MOST_BYTES = 10 * 2**20
EMOJI = {"✅", "🎲"}
LENGTH_LIMITS = (0, 25, 32, 45, 80, 100, 150, 256, 1024, 2000, 4000, 4096)

_valid = set()


def check(method, path, body):
    message = body.get("data") or body if isinstance(body, dict) else {}
    _check_message(message)
    if SCHEMA.exists():
        shape = re.sub(r"/\d+", "/1", re.sub(r"(/(?:interactions|webhooks)/\d+)/[^/]+", r"\1/token", path))
        _check_schema(method.lower(), shape, _with_text_ids(body))


def _check_message(message):
    assert len(message.get("content") or "") <= 2000
    assert len(message.get("choices") or ()) <= 25
    assert len(message.get("nonce") or "") <= 25
    rows = [row["components"] for row in message.get("components") or ()]
    controls = [control for row in rows for control in row]
    assert len(rows) <= 5 and all(1 <= len(row) <= 5 for row in rows)
    assert len({control["custom_id"] for control in controls}) == len(controls)
    for control in controls:
        assert len(control["custom_id"]) <= 100 and len(control.get("label", "")) <= 80
        options = control.get("options", ())
        assert len({option["value"] for option in options}) == len(options) <= 25
        assert {each["emoji"]["name"] for each in (control, *options) if each.get("emoji")} <= EMOJI
    assert all(
        each.get("description") or each["filename"].endswith((".json", ".csv"))
        for each in message.get("attachments") or ()
    )


@functools.cache
def _spec():
    with gzip.open(SCHEMA) as file:
        return json.load(file)


@functools.cache
def _validator(method, path):
    templates = sorted(_spec()["paths"], key=lambda template: template.count("{"))
    fitting = (t for t in templates if re.fullmatch(re.sub(r"{\w+}", "[^/]+", t), path))
    operation = next(_spec()["paths"][t][method] for t in fitting if method in _spec()["paths"][t])
    schema = operation["requestBody"]["content"]["application/json"]["schema"]
    return jsonschema.Draft202012Validator({**schema, "components": _spec()["components"]})


def _check_schema(method, path, body):
    """Validating is slow, so it is done once for all the bodies that have one outline."""
    key = method, path, _outline(body)
    if key not in _valid:
        _validator(method, path).validate(body)
        _valid.add(key)


def _outline(value):
    """Its keys, small numbers and list lengths, and which of the limits on length each text is within."""
    if isinstance(value, dict):
        return tuple((name, _outline(item)) for name, item in value.items())
    if isinstance(value, list):
        return len(value), frozenset(map(_outline, value))
    if isinstance(value, str):
        return "text", bisect.bisect_left(LENGTH_LIMITS, len(value))
    return value


def _with_text_ids(value, key=None):
    """discord.py sends some ids as numbers, which Discord takes, though its schema asks for text."""
    if isinstance(value, dict):
        return {
            name: _with_text_ids(item, "attachment" if key == "attachments" else name)
            for name, item in value.items()
        }
    if isinstance(value, list):
        return [_with_text_ids(item, key) for item in value]
    return str(value) if key in ("users", "attachment") and isinstance(value, int) else value
