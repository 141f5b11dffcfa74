import pytest

import rules
from rules.errors import AmbiguousMove, IllegalMove, UnreadableMove
from rules.line import Line
from rules.menu import Menu, suggestions
from tests.table import refusal, rolled, table

CHESS = rules.new("martian-chess")


def space(*lines):
    match = rules.new("homeworlds")
    for line in ("homeworld b1 y2 g3", "homeworld b3 y1 g3", *lines):
        match = match.play(f"{line}; end")
    return match


@pytest.mark.parametrize(
    "text",
    [
        "d3 d5",
        "D3-D5",
        "d3d5",
        "d3xd5",
        "d3 x d5",
        "d3–d5",
        " “d3—d5”. ",
        "move d3 to d5",
        "ｄ３-ｄ５",
        "d 3 d 5",
        "d3-d5;",
        "d3-d5 · Drone d3 to d5",
    ],
)
def test_the_usual_spellings_of_a_move(text):
    assert CHESS.play(text, 0) == CHESS.play("d3-d5", 0)


@pytest.mark.parametrize(
    "text",
    [
        "BUILD G1 First",
        "b g1 home",
        "bui small green at home",
        "build green small first",
        "build green1 first",
    ],
)
def test_the_usual_spellings_of_verbs_and_pieces(text):
    assert space().play(text, 0).state == space().play("build g1 first", 0).state


def test_a_players_name_stands_for_their_seat_but_never_hides_a_step_word():
    line = Line.begin(space(), 0)
    assert line.then_line("build g1 Mary Jane", ["Mary Jane", "build"]).steps == (("build", "g1", "first"),)


def test_a_name_is_never_shortened():
    match = space("build g1 first", "build g1 second", "discover g1 first g3 Sys10", "pass")
    assert match.play("build g1 sys10")
    assert "sys1" in refusal(match, "build g1 sys1").lower()


@pytest.mark.parametrize(
    ("text", "kind", "said"),
    [
        ("hello there", UnreadableMove, "does not read as a Martian Chess move"),
        ("", UnreadableMove, "no move in it"),
        ("d3 d5 d6", UnreadableMove, "Put `;` between steps"),
        ("d3", AmbiguousMove, "Where does the drone on d3 go?"),
        ("d3-d6", IllegalMove, "A drone moves one or two squares"),
        ("d3-e3", IllegalMove, "no square e3"),
    ],
)
def test_three_kinds_of_error_each_suggest_legal_steps(text, kind, said):
    with pytest.raises(kind) as caught:
        CHESS.play(text, 0)
    assert said in str(caught.value)
    assert caught.value.nearest and set(caught.value.nearest) <= set(CHESS.legal(0))


def test_the_nearest_steps_come_first():
    assert refusal(CHESS, "d3-d6").endswith("You could play `d3-d4`, `d3-d5`.")


@pytest.mark.parametrize(
    ("text", "said"), [("a" * 2001, "at most 2,000"), ("a;" * 61, "at most 60"), ("a " * 25, "at most 24")]
)
def test_input_past_a_limit_is_refused(text, said):
    assert said in refusal(CHESS, text)


def test_typed_text_comes_back_only_as_letters_and_digits():
    assert "`everyone b x`" in refusal(CHESS, "@everyone `**b**` {x}")


def test_a_line_is_all_or_nothing_and_never_runs_into_the_next_turn():
    assert "Your turn is over after `d3-d5`" in refusal(CHESS, "d3-d5; a6-a5")
    assert "Step 2 of 2" in refusal(CHESS, "clock; d3-d7")


def test_a_spare_pass_or_end_is_skipped_but_not_as_the_first_step():
    assert CHESS.play("d3-d5; pass; end") == CHESS.play("d3-d5")
    assert "have to move" in refusal(CHESS, "pass; d3-d5")


def test_a_final_step_closes_a_line_without_being_run():
    match = rules.new("black-ice", seed=1).play("roll")
    line = Line.begin(match, 0).then_line("peek 1")
    assert line.final and line.preview == match
    with pytest.raises(IllegalMove, match="has to come last"):
        line.then_line("junk")
    assert suggestions(match, 0, "peek 1; ") == [("peek lock1", "")]


def test_a_program_may_go_on_after_a_final_step():
    match = rules.new("black-ice", seed=1)
    assert match.play("roll; peek 1") == match.play("roll").play("peek 1")


def test_autocomplete_narrows_as_one_types_and_keeps_earlier_steps():
    assert [text for text, _ in suggestions(CHESS, 0, "d3")] == ["d3-d4", "d3-d5"]
    assert suggestions(CHESS, 0, "clock; c3 b") == [("clock; c3-b4", "Pawn c3 to b4")]
    assert suggestions(CHESS, 1, "") == []


def test_autocomplete_offers_branches_when_whole_steps_are_too_many():
    offered = suggestions(rules.new("homeworlds"), 0, "")
    assert len(offered) <= 25 and all(label.endswith("…") for _, label in offered)


def test_a_menu_skips_a_level_with_no_choice_and_back_skips_it_too():
    menu = Menu.of(CHESS, 0)
    assert ("b1", "a1") in [choice.words for choice in menu.choices(()) if choice.whole]
    assert (menu.back(("b1", "a1")), menu.back(("d3", "d5"))) == ((), ("d3",))


def test_a_piece_in_words_is_never_taken_for_the_square_that_shares_its_code():
    match = rules.new("twin-win", seed=1)
    assert match.state.on("b2")[-1] == "r1" and "b2-a2" in match.legal(0)
    assert "Name the medium blue by the place" in refusal(match, "medium blue to a2")
    assert "Name the medium blue by the place" in refusal(CHESS, "medium blue a1")


def test_what_a_button_says_can_be_typed():
    assert CHESS.play("Start the deadlock clock") == CHESS.play("clock")
    rolled = rules.new("black-ice", seed=1).play("roll")
    assert rolled.play("End turn") == rolled.play("end")
    match = rules.new("volcano", seed=1)
    menu = Menu.of(match, 0)
    assert all(steps_of(match, menu.caption(step)) == [" ".join(step)] for step in menu.steps[:20])


def test_the_notation_does_not_change_with_the_labels(monkeypatch):
    dice = rules.new("black-ice", seed=1).play("roll")
    for game in (CHESS.game, dice.game):
        monkeypatch.setattr(type(game), "label", lambda self, view, seat, words: "Weiter")
    assert steps_of(CHESS, "Start the deadlock clock") == ["clock"] and steps_of(dice, "end turn") == ["end"]
    assert "Name the medium blue by the place" in refusal(CHESS, "medium blue a1")


def steps_of(match, text, names=()):
    return [" ".join(step) for step in Line.begin(match, match.to_act[0]).then_line(text, names).steps]


FLEET = ("build g1 first", "build g1 second")
SACRIFICE = "sacrifice g3 first"


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("discover g1 home r3 Rock, end", ["discover g1 first r3 rock", "end"]),
        ("discover g1 home r3 Rock, pass", ["discover g1 first r3 rock"]),
        ("discover g1 home r3, pass", ["discover g1 first r3"]),
        ("discover g1, home, r3, Rock, end", ["discover g1 first r3 rock", "end"]),
        ("sac g3, home， build g1 home, build g2, home", [SACRIFICE, "build g1 first", "build g2 first"]),
        ("sac g3 home, pass 2; build g1 home", [SACRIFICE, "pass", "pass", "build g1 first"]),
        ("sac g3 home; build g1 home; p 3, end", [SACRIFICE, "build g1 first", "pass", "pass", "end"]),
    ],
)
def test_a_comma_ends_a_step_unless_it_is_inside_one(text, steps):
    assert steps_of(space(*FLEET), text) == steps


@pytest.mark.parametrize(
    "rest", [" Rock pass", " Rock, buld g1", ", build g1", " Rock, Hill", ", Rock, Hill"]
)
def test_no_other_step_is_glued_into_a_name(rest):
    assert refusal(space(*FLEET), f"discover g1 home r3{rest}")


def test_commas_work_in_every_game_and_errors_count_the_steps():
    assert steps_of(CHESS, "clock, d3, d5") == ["clock", "d3 d5"]
    assert refusal(CHESS, "clock, d3-d6, end").startswith("Step 2: A drone moves")
    assert "Your turn is over after `d3-d5`" in refusal(CHESS, "d3-d5, a6-a5")
    assert "at most 60" in refusal(CHESS, "d3-d5" + ", end" * 60)


@pytest.mark.parametrize("text", ["c", "C.", "move c", "c; d3-d5"])
def test_the_start_of_a_square_is_not_short_for_a_verb(text):
    no_piece_on_c = table("martian-chess", board=tuple(int(square in (0, 31)) for square in range(32)))
    assert "For `clock`, type more" in refusal(CHESS, text)
    assert "For `clock`, type more" in refusal(no_piece_on_c, text)
    assert steps_of(CHESS, "cl") == ["clock"]


def test_the_word_to_blame_in_a_piece_is_the_one_that_is_wrong():
    choosing = rolled(rules.new("ice-dice"), "roll", (2, 3), "yellow")
    assert refusal(choosing, "take medium yell").startswith("`yell` is not a colour.")
    assert refusal(choosing, "take yellow medum").startswith("`medum` is not a size.")


def picked(match, text):
    """What Discord leaves in the box when the first suggestion is picked."""
    line, label = suggestions(match, match.to_act[0], text)[0]
    return f"{line} · {label}"


@pytest.mark.parametrize("between", [" ", ", ", "; ", ";"])
def test_what_is_typed_after_a_picked_suggestion_is_read(between):
    box = picked(CHESS, "clock") + between
    assert steps_of(CHESS, f"{box}d3-d5") == ["clock", "d3 d5"]
    assert [text for text, _ in suggestions(CHESS, 0, f"{box}d3")] == ["clock; d3-d4", "clock; d3-d5"]


def test_a_picked_branch_can_be_finished_by_typing():
    start = rules.new("homeworlds")
    box = picked(start, "")
    words = box.partition(" · ")[0].split()
    step = next(step for step in start.steps(0) if list(step[: len(words)]) == words)
    assert box.endswith("…") and steps_of(start, " ".join([box, *step[len(words) :]])) == [" ".join(step)]


def test_a_name_typed_after_a_suggestion_is_kept():
    match = space(*FLEET)
    box = picked(match, "discover g1 home r3")
    assert steps_of(match, f"{box} Rock") == ["discover g1 first r3 rock"]
    assert [text.lower() for text, _ in suggestions(match, 0, f"{box} Rock")] == ["discover g1 first r3 rock"]


def test_a_caption_may_be_cut_short():
    assert steps_of(CHESS, "clock · Start the dead") == ["clock"]
    assert steps_of(CHESS, "clock · Start the dead… d3-d5") == ["clock", "d3 d5"]


@pytest.mark.parametrize(
    "text", ["d3-d5 · Drone d3 to d5 a6-a5", "clock · Start d3-d5", "d3-d5 · Drone d3 to d4", "d3-d5; a6"]
)
def test_text_that_cannot_follow_is_refused_and_never_dropped(text):
    assert refusal(CHESS, text)
    assert suggestions(CHESS, 0, text) == []


def test_a_verb_that_is_not_allowed_now_is_answered_with_each_verb_that_is():
    with pytest.raises(IllegalMove) as caught:
        space().play("attack g3 first", 0)
    verbs = [step.split()[0] for step in caught.value.nearest]
    assert len(set(verbs)) == len(verbs) == 4
