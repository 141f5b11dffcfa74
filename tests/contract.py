"""What must hold for every game, as checks on one position."""

import dataclasses
import random
import re

import msgspec

import rules
import rules.manual
from render.painters import paint, scene_of
from rules import queue, soundness, spelling
from rules.chance import NO_CHANCE
from rules.line import Line
from rules.match import Match
from rules.menu import MOST_BUTTONS, MOST_CHOICES, Menu, public_buttons, suggestions
from rules.parser import Parser
from rules.step import DONE, END, PASS, STOP, with_names

GIVING_UP = {END, PASS, STOP, DONE}
JUNK = ("zzz", "0", "99", "a1", "g3", "player9", "end", "pass", "é", "²", "red")


def watchers(match):
    return [None, *range(match.players)]


def check_progress(match):
    """The game goes on exactly while someone can act, and everyone agrees on who and when."""
    game = match.game
    assert bool(match.to_act) == (match.outcome is None)
    assert all(seat in range(match.players) for seat in match.to_act)
    for seat in watchers(match):
        assert (game.to_act(match.view(seat)), game.turn(match.view(seat))) == (match.to_act, match.turn)
    if match.outcome:
        assert match.outcome.reason and len(match.outcome.scores) in (0, match.players)
        assert all(seat in range(match.players) for seat in match.outcome.winners)
    else:
        assert all(0 <= game.evaluate(match.state, seat) <= 1 for seat in range(match.players))


def check_steps(match, seat, chance):
    """Every listed step parses back from its text, applies, and keeps the pieces."""
    game, parser = match.game, Parser(match.game, match.view(seat), seat)
    steps, census = list(parser.steps), game.census(match.state)
    assert steps == list(game.steps(match.state, seat)), "the steps depend on something outside the view"
    assert len(set(steps)) == len(steps)
    assert not {step[:end] for step in steps for end in range(len(step))} & set(steps), (
        "a step starts another"
    )
    for step in steps:
        assert spelling.split(" ".join(step)) == step, f"{step} has more than lower-case letters and digits"
        assert parser.read(game.spell(step).upper()) == step
        final = game.final(parser.view, seat, step)
        state, events = game.apply(match.state, seat, step, chance if final else NO_CHANCE)
        assert game.census(state) == census, f"{step} makes or loses pieces"
        assert all(event.text for event in events)


def check_menus(match, seat):
    """Every step can be reached by taps, and no level is too long or a dead end."""
    menu, reached = Menu.of(match, seat), []
    levels = [menu.start()]
    for words in levels:
        choices = menu.choices(words)
        labels = [with_names(choice.label) for choice in choices]
        assert 0 < len(choices) <= MOST_CHOICES, f"{len(choices)} choices after {words}"
        assert len(set(labels)) == len(labels), f"two choices look the same: {labels}"
        assert all(0 < len(label) <= 80 for label in labels), labels
        assert 0 < len(match.game.prompt(menu.view, seat, words)) <= 300
        reached += [choice.words for choice in choices if choice.whole]
        levels += [choice.words for choice in choices if not choice.whole]
    assert sorted(reached) == sorted(menu.steps)
    assert all(len(" ".join(step)) <= 60 for step in menu.steps), "a step is too long for a button's id"
    assert match.game.prompt(match.view(None), seat, ())
    shortcuts = match.game.buttons(match.view(None), seat)
    assert len(shortcuts) <= MOST_BUTTONS and set(shortcuts) <= set(menu.steps)
    assert all(0 < len(with_names(choice.label)) <= 80 for choice in public_buttons(match))
    assert 0 < len(suggestions(match, seat, "")) <= 25
    assert rules.manual.topic_named(match.game.info.slug, match.game.topic(match.view(None)))


def check_buttons(match, seat):
    """The board's buttons never only give the move up, with the real moves left to the panel.

    A button that puts a rival out gives nothing up. Nor need a move that ends the game be one tap away.
    """

    def is_decisive(step):
        after = match.stepped(step, seat)
        return after.outcome or after.contenders != match.contenders

    shown = match.game.buttons(match.view(None), seat)
    if shown and set(shown) <= GIVING_UP and not any(map(is_decisive, shown)):
        hidden = [step for step in match.steps(seat) if step not in GIVING_UP]
        assert all(map(is_decisive, hidden)), f"only {shown} is on the board"


def check_mistakes(match, seat, chance):
    """Garbled steps are refused with a reason, or happen to be legal. They never crash."""
    steps = match.steps(seat)
    vocabulary = sorted({*JUNK, *match.game.verbs, *(word for step in steps for word in step)})
    for _ in range(12):
        words = list(chance.choice(steps)) + chance.sample(vocabulary, chance.randrange(2))
        words[chance.randrange(len(words))] = chance.choice(chance.choice((vocabulary, JUNK)))
        if match.game.verbs and chance.random() < 0.3:
            words[0] = chance.choice(match.game.verbs)
        text = " ".join(words[: chance.randint(1, len(words) + 1)])
        suggestions(match, seat, text)
        try:
            match.play(text, seat)
        except rules.MoveError as error:
            assert error.nearest and len(str(error)) < 600


def check_fragments(match, seat):
    """A step's first letters never play another step."""
    parser = Parser(match.game, match.view(seat), seat)
    for opener in {step[0] for step in parser.steps}:
        for fragment in (opener[:end] for end in range(1, len(opener))):
            step = parser.find(fragment)
            if step and step[0] in match.game.verbs and step[0].startswith(fragment):
                assert step[0] in (opener, fragment), f"`{fragment}` plays {step}, and may mean {opener}"


def check_lines(match, seat, chance):
    """Two steps read as those two, with a comma between them or after a picked suggestion."""
    start, spell = Line.begin(match, seat), match.game.spell
    first = chance.choice(match.steps(seat))
    line = start.then(first)
    if line.may_go_on:
        second = chance.choice(line.preview.steps(seat))
        caption = with_names(Menu.of(match, seat).caption(first)).replace(";", ",")
        for between in (", ", f"{spelling.LABEL_MARK}{caption} "):
            text = f"{spell(first)}{between}{spell(second)}"
            assert start.then_line(text).steps == (first, second), text


def check_warnings(match, seat, chance):
    """A step that loses on the spot, where another would not, asks first. No warning tells a secret."""
    game, line, steps = match.game, Line.begin(match, seat), match.steps(seat)
    previewed = [step for step in steps if not match.is_final(step, seat)]
    sample = chance.sample(previewed, min(len(previewed), 12))
    losing = [step for step in sample if _has_lost(match, step, seat)]
    if len(losing) < len(sample) or len(previewed) < len(steps):
        assert all(line.then(step).warning for step in losing), f"one of {losing} loses without a warning"
    if game.info.secrets:
        twin = Match.at(game, match.players, match.options, game.imagine(match.view(seat), seat, chance), 1)
        for step in sample:
            assert Line.begin(twin, seat).then(step).warning == line.then(step).warning, f"{step} leaks"


def _has_lost(match, step, seat):
    after = match.stepped(step, seat).settled()
    if any(entry.final for entry in after.log[len(match.log) :]):
        return False
    if after.outcome:
        return after.outcome.all_lose or (bool(after.outcome.winners) and seat not in after.outcome.winners)
    return seat not in after.contenders


def check_saving(match):
    """The state survives saving, and is hashable."""
    again = msgspec.json.decode(msgspec.json.encode(match.state), type=match.game.state_type)
    assert again == match.state and hash(again) == hash(match.state)
    soundness.check(match.game, match.players, again)


def check_transcript(match):
    text = match.transcript()
    assert text.startswith(match.game.info.title) and "{player" not in text
    events = [event for entry in match.log for event in entry.events]
    public = with_names(" ".join(event.text for event in events if event.to is None))
    secrets = {with_names(event.text) for event in events if event.to is not None}
    assert not [secret for secret in secrets if secret in text and secret not in public]
    if not match.outcome:
        assert _with_other_secrets(match).transcript() == text
    if found := match.game.read_transcript(text):
        assert found[0].state == match.state and found[0].to_act == match.to_act


def _with_other_secrets(match):
    """The match with its first and its present secrets dealt again, where no spectator could tell."""

    def dealt_again(state):
        return match.game.imagine(match.game.view(state, None), None, random.Random(match.position))

    first = msgspec.structs.replace(match.log[0], state=dealt_again(match.log[0].state))
    return dataclasses.replace(match, state=dealt_again(match.state), log=(first, *match.log[1:]))


def check_secrets(match, watcher, chance):
    """A twin that differs only in what the watcher may not know looks, and goes on looking, the same."""
    game, view = match.game, match.view(watcher)
    if not game.info.secrets:
        assert view == match.state
        return
    twin = game.imagine(view, watcher, chance)
    assert game.view(twin, watcher) == view, "`imagine` contradicts the view"
    assert game.census(twin) == game.census(match.state)
    for seat in match.to_act:
        if seat == watcher:
            assert list(game.steps(twin, seat)) == list(match.steps(seat))
        in_twin = set(game.steps(twin, seat))
        common = [step for step in match.steps(seat) if step in in_twin]
        for step in chance.sample(common, min(len(common), 8)):
            if not match.is_final(step, seat) and not game.final(game.view(twin, seat), seat, step):
                real, other = (_seen(game, state, seat, step, watcher) for state in (match.state, twin))
                assert real == other or seat != watcher, f"{step} shows a secret, so it must be final"
                assert real[1] == other[1] or real[0] != other[0], f"the events of {step} leak"
        if len(match.to_act) > 1 and seat != watcher:
            told = {}
            for step in [step for step in common if not match.is_final(step, seat)][:30]:
                after, events = _seen(game, match.state, seat, step, watcher)
                assert told.setdefault(after, events) == events, f"the events of {step} tell a hidden choice"


def _seen(game, state, seat, step, watcher):
    after, events = game.apply(state, seat, step, NO_CHANCE)
    return game.view(after, watcher), [event for event in events if event.known_to(watcher)]


def check_queue(match, seat, chance):
    """Offers come from the view alone and can be drafted on; a queued step is legal or dropped."""
    offered = queue.offers(match, seat)
    twin = match.game.imagine(match.view(seat), seat, chance)
    in_twin = queue.offers(dataclasses.replace(match, state=twin), seat)
    assert [_shown(offer) for offer in offered] == [_shown(offer) for offer in in_twin], "an offer leaks"
    assert len({offer.decision.key for offer in offered}) == len(offered)
    if not offered:
        return
    offer = chance.choice(offered)
    assert re.fullmatch(r"[a-z0-9-]{1,24}", offer.decision.key) and 0 < len(offer.title) <= 80
    entry = offer.entry()
    if line := offer.line:
        check_menus(line.base, seat)
        while not line.final and not line.turn_over:
            line = line.then(chance.choice(line.preview.steps(seat)))
        assert line.preview.text(seat)
        entry = offer.entry(line.steps)
    queues = {seat: (msgspec.json.decode(msgspec.json.encode(entry), type=queue.Queued),)}
    for _ in range(12):
        resolution = queue.resolve(match, queues)
        for logged in resolution.match.log[len(match.log) :]:
            assert logged.step in match.steps(logged.seat), f"the queued {logged.step} is illegal"
            match = match.stepped(logged.step, logged.seat)
        queues = resolution.queues
        if not queues[seat]:
            return
        up = chance.choice(match.to_act)
        match = match.stepped(chance.choice(match.steps(up)), up).settled()


def _shown(offer):
    return offer.decision, offer.title, offer.line and (offer.line.base.state, offer.line.base.seed)


def check_drawing(match, seat, chance):
    """The position draws and reads, also with a step half picked."""
    picked, offered = (), ()
    if seat in match.to_act:
        step = chance.choice(match.steps(seat))
        picked = step[: chance.randint(0, len(step))]
        offered = [choice.words[len(picked)] for choice in Menu.of(match, seat).choices(picked)]
    names = [chance.choice(("Jo", "W" * 32, "Σοφία Борисовна")) for _ in range(match.players)]
    image = paint(scene_of(match, seat, names, picked, offered))
    assert image.mode == "RGB" and image.width == 1000 and image.height <= 1300
    text = match.text(seat)
    assert len(text) <= 3800 and not re.search(r"[{}]|\bNone\b", text), text


def check_position(match, seed):
    chance = random.Random(seed)
    check_progress(match)
    check_saving(match)
    for seat in chance.sample(match.to_act, min(2, len(match.to_act))):
        check_steps(match, seat, chance)
        check_menus(match, seat)
        check_buttons(match, seat)
        check_mistakes(match, seat, chance)
        check_fragments(match, seat)
        check_lines(match, seat, chance)
        check_warnings(match, seat, chance)
    for watcher in {None, *match.to_act[:1], chance.randrange(match.players)}:
        check_secrets(match, watcher, chance)
    check_queue(match, chance.randrange(match.players), chance)
