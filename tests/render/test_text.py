import pytest

from render import kit
from render.kit.fonts import CHARACTERS, font
from render.kit.foot import foot_lines
from render.kit.names import drawable_name, drawable_names
from render.kit.text import drawable, lettering, text_width
from rules.game import Event, Outcome


@pytest.mark.parametrize(
    ("display", "username", "drawn"),
    [
        ("Борис Nguyễn", "boris", "Борис Nguyễn"),
        ("𝓐𝓭𝓪", "ada", "Ada"),
        ("🎲 Zoe\u0308 🎲", "zoe", "Zoë"),
        ("山田太郎 Y", "yamada", "yamada"),
        ("山田 Yo", "yamada", "Yo"),
        ("مريم", "مريم", "Player 2"),
        ("\u202eAda\u200f\x00\nLee\ue000", "ada", "Ada Lee"),
        ("Q" + "\u0301" * 30, "q", "Q"),
        ("🎲!", "dice", "dice"),
        ("", "", "Player 2"),
    ],
)
def test_a_name_is_drawn_as_far_as_the_font_allows(display, username, drawn):
    assert drawable_name(display, username, 1) == drawn


def test_characters_that_the_font_lacks_leave_no_box():
    assert lettering("A山🎲", 30, "Bold", "left").mask == lettering("A", 30, "Bold", "left").mask


def test_no_listed_character_is_the_missing_glyph_box():
    face = font(26, "SemiBold")
    box = bytes(face.getmask("山"))
    assert any(box)
    assert [char for char in CHARACTERS if drawable(char) and bytes(face.getmask(char)) == box] == []


def test_text_too_small_for_a_phone_is_refused():
    with pytest.raises(ValueError, match="size 25"):
        kit.Art.centred(50).text("a", (0, 0), 25, kit.TEXT)


@pytest.mark.parametrize("width", [30, 90, 200, 330])
def test_a_fitted_text_keeps_as_much_as_there_is_room_for(width):
    text = "Wolfeschlegelsteinhausenbergerdorff"
    cut = kit.fit(text, width)
    assert cut == text[: len(cut) - 1] + "…"
    assert kit.text_width(cut) <= width < kit.text_width(text[: len(cut)] + "…")


def test_fitting_leaves_a_short_text_alone_and_gives_nothing_for_no_room():
    assert (kit.fit("Ada", 200), kit.fit("Ada", 5)) == ("Ada", "")


def test_wrapping_keeps_every_word_until_the_lines_run_out():
    assert kit.wrap("one two three four five", 130) == ["one two", "three", "four five"]
    first, last = kit.wrap("one two three four five", 130, lines=2)
    assert (first, last[:5], last[-1]) == ("one two", "three", "…")


def test_the_foot_drops_older_news_before_it_cuts_the_newest(scene):
    news = (Event("Long ago. " * 20), Event("Ada rolls 4."), Event("Ada moves."))
    assert foot_lines(scene(news=news), None, 880) == (["Ada rolls 4. Ada moves."], 28)


@pytest.mark.parametrize(
    ("winners", "line"), [((1,), "Борис wins! Time."), ((0, 1), "Ada and Борис win! Time."), ((), "Time.")]
)
def test_the_outcome_takes_over_the_foot(scene, winners, line):
    assert foot_lines(scene(outcome=Outcome(winners, (), "Time.")), "news", 880)[0] == [line]


@pytest.mark.parametrize(
    ("displays", "usernames", "drawn"),
    [
        (["Sam", "sam", "Ada"], ["sam_k", "samuel", "ada99"], ["sam_k", "samuel", "Ada"]),
        (["Sam 山", "Sam 川"], ["yama", "kawa"], ["yama", "kawa"]),
        (["Sam", "Sam"], [], ["Sam (1)", "Sam (2)"]),
        (["Sam", "Sam", "kit"], ["kit", ""], ["kit (1)", "Sam", "kit (3)"]),
        (["Player 2", "山"], [], ["Player 2 (1)", "Player 2 (2)"]),
    ],
)
def test_names_that_would_look_alike_are_told_apart(displays, usernames, drawn):
    assert drawable_names(displays, usernames) == drawn


def test_a_cut_name_keeps_the_number_that_tells_it_apart():
    for ending in (" 2", " (10)"):
        cut = kit.fit_name(f"Maximiliana Featherstonehaugh{ending}", 220)
        assert cut.startswith("Maxi") and cut.endswith(f"…{ending}") and kit.text_width(cut) <= 220


@pytest.mark.parametrize("text", ["AVATAR To Yo, Wally 11/4", "Ångström fiﬂ Ωμέγα Жук…"])
def test_a_width_made_of_characters_is_the_fonts_own(text):
    assert text_width(text, 28, "Bold") == font(28, "Bold").getlength(drawable(text))


def test_all_of_printable_ascii_is_drawable():
    assert set(map(chr, range(32, 127))) <= CHARACTERS
