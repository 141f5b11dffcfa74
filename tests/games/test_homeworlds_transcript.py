import pytest

import rules
from rules.errors import RecordError
from rules.games.homeworlds import GAME
from rules.games.homeworlds.transcript import read
from tests.games.test_homeworlds_real_games import check_ending, games

SAMPLE = """\
Homeworlds Online (SDG# 1)
Variants: "Unrated"
Started: 2020.1.1, Ended: 2020.1.9
Participants: bo_b (S), Ada (N)
Winner: bo_b

1) Ada: Homeworld B1 Y2 G3

2) bo_b: H Y3 B3 G3 *
\tAda: Good luck!
1) first: be nice
\tbo_b: You too.

3) Ada: Build G1 Ada

4) bo_b: Construct G1 Bo_b

5) Ada: Build G1 ada

6) bo_b: Discover G1 Bo_b Y1 Home

7) Ada: Pass

8) bo_b: Build G2 Home please

9) Ada: Pass

10) bo_b: Move G2 Home Bo_b

11) Ada: Pass

12) bo_b: Move G2 Bo_b Ada
Catastrophe Ada Green
"""


def test_a_transcript_gives_the_match_and_the_names_in_seat_order():
    match, names = GAME.read_transcript(SAMPLE)
    assert names == ("Ada", "bo_b") and match.outcome.winners == (1,) and match.turn == 12
    assert rules.load(match.record()) == match


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", "\r"),
        "\ufeff" + SAMPLE,
        SAMPLE.replace("\n", "\n\n"),
        SAMPLE.replace("\n\n", "\n"),
        SAMPLE.replace("\t", "    "),
        SAMPLE.upper(),
        SAMPLE.lower(),
        SAMPLE[SAMPLE.index("1) Ada") :],
    ],
    ids=["crlf", "cr", "bom", "blank-lines", "no-blank-lines", "spaces", "upper", "lower", "no-header"],
)
def test_untidy_copies_read_the_same(text):
    assert GAME.read_transcript(text)[0].state == read(SAMPLE)[0].state


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Construct G1", "Construct G2", "Line 16: You must build the smallest"),
        ("Ada Green", "Ada Red", "Line 33: A catastrophe needs 4 .* Ada's home has 0"),
        ("7) Ada: Pass", "", "Line 24: It is not your turn: the game is waiting for Ada"),
        ("7) Ada", "7) Eve", "Line 22: 'Eve' has no homeworld"),
        ("7) Ada: Pass", "7) Ada:", "Line 22: the turn has no command"),
        ("7) Ada: Pass", "7) Ada: Dance", "Line 22: `dance` does not read"),
    ],
)
def test_damage_is_refused_with_its_line(old, new, message):
    with pytest.raises(RecordError, match=message):
        read(SAMPLE.replace(old, new))


def test_a_transcript_over_a_megabyte_is_refused():
    with pytest.raises(RecordError, match="too large"):
        GAME.read_transcript(SAMPLE + "é" * 500_000)


@pytest.mark.parametrize(
    "text", ["", "1) milk: 2 pints", rules.new("homeworlds").record(["Homeworlds Online"])]
)
def test_other_texts_are_not_taken_for_transcripts(text):
    assert GAME.read_transcript(text) is None


def test_three_players_are_seated_in_the_order_of_their_set_ups():
    match, names = read("1) c: H B1 R2 G3\n2) a: H B1 R3 G3\n3) b: H B2 R3 G3\n4) c: B G1 C")
    assert names == ("c", "a", "b") and match.to_act == (1,)


def test_real_games_read_as_transcripts():
    for game in games()[::40]:
        turns = ["\n".join(commands) for commands in game["turns"]]
        text = "\n\n".join(f"{n + 1}) {('one', 'two')[n % 2]}: {turn}" for n, turn in enumerate(turns))
        check_ending(read(text.replace("First", "One").replace("Second", "Two"))[0], game)
