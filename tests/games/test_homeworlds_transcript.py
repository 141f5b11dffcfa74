import pytest

import rules
from rules.errors import RecordError
from rules.games.homeworlds import GAME
from tests.games.test_homeworlds_real_games import check_ending, games, replayed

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
    assert GAME.read_transcript(text)[0].state == GAME.read_transcript(SAMPLE)[0].state


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Construct G1", "Construct G2", "Line 16: You must build the smallest"),
        ("Ada Green", "Ada Red", "Line 33: A catastrophe needs 4 .* Ada's home has 0"),
        ("7) Ada: Pass", "", "Line 24: It is not your turn: the game is waiting for Ada"),
        ("7) Ada", "7) Eve", "Line 22: 'Eve' has no homeworld"),
        ("7) Ada: Pass", "7) Ada:", "Line 22: the turn has no command"),
        ("7) Ada: Pass", "7) Ada: * Pass", "Line 22: That has no move in it"),
        ("7) Ada: Pass", "7) Ada: Dance", "Line 22: `dance` does not read"),
    ],
)
def test_damage_is_refused_with_its_line(old, new, message):
    with pytest.raises(RecordError, match=message):
        GAME.read_transcript(SAMPLE.replace(old, new))


def test_a_transcript_over_a_megabyte_is_refused():
    with pytest.raises(RecordError, match="too large"):
        GAME.read_transcript(SAMPLE + "é" * 500_000)


@pytest.mark.parametrize(
    "text", ["", "1) milk: 2 pints", rules.new("homeworlds").record(["Homeworlds Online"])]
)
def test_other_texts_are_not_taken_for_transcripts(text):
    assert GAME.read_transcript(text) is None


def test_three_players_are_seated_in_the_order_of_their_set_ups():
    match, names = GAME.read_transcript("1) c: H B1 R2 G3\n2) a: H B1 R3 G3\n3) b: H B2 R3 G3\n4) c: B G1 C")
    assert names == ("c", "a", "b") and match.to_act == (1,)


def test_real_games_read_as_transcripts():
    for game in games()[::40]:
        turns = ["\n".join(commands) for commands in game["turns"]]
        text = "\n\n".join(f"{n + 1}) {('one', 'two')[n % 2]}: {turn}" for n, turn in enumerate(turns))
        check_ending(GAME.read_transcript(text.replace("First", "One").replace("Second", "Two"))[0], game)


SET_UPS = ("ann: Homeworld R1 B2 G3", "ben: Homeworld Y1 B3 G3", "cy: Homeworld Y2 B3 G3")
TWO, THREE = "Participants: ben (S), ann (N)", "Participants: cy (S), ann (N), ben (E)"


def transcript(headers, *turns):
    numbered = (f"{number}) {turn}\n\tann: Hm.\n" for number, turn in enumerate(turns, 1))
    return "\n".join(["Homeworlds Online (SDG# 2)", headers, "", *numbered])


def read(headers, *turns):
    match, names = GAME.read_transcript(transcript(headers, *turns))
    assert rules.load(match.record()) == match
    return match, names


def winners(headers, *turns):
    match, names = read(headers, *turns)
    return [names[seat] for seat in match.outcome.winners]


@pytest.mark.parametrize("played", [0, 1, 2])
@pytest.mark.parametrize("winner", ["ann", "ben"])
def test_the_headers_winner_wins_a_game_that_stops_short(played, winner):
    assert winners(f"{TWO}\nWinner: {winner}", *SET_UPS[:played]) == [winner]


def test_a_game_without_a_winner_in_its_header_goes_on():
    assert read(TWO, *SET_UPS[:2])[0].to_act == (0,)


def test_a_pass_before_the_set_up_hands_over_the_first_turn():
    match, names = read(TWO, "ben: Pass", *SET_UPS[:2], "ann: Pass")
    assert names == ("ann", "ben") and match.to_act == (1,)


@pytest.mark.parametrize("last", ["Discover G3 Ben R2 Away", "Sacrifice G3 Ben\nPass\nPass\nPass"])
def test_a_player_may_give_up_their_own_home(last):
    assert winners(TWO, *SET_UPS[:2], "ann: Pass", f"ben: {last}") == ["ann"]


def test_a_player_who_leaves_is_skipped_from_then_on():
    turns = (*SET_UPS, "ben: Build G1 Ben", "cy: Build G1 Cy", "ben: Pass")
    match, _ = read(THREE, *turns)
    assert match.contenders == (1, 2) and match.to_act == (2,) and match.state.system("first")
    assert winners(f"{THREE}\nWinner: cy", *turns) == ["cy"]


def test_a_missing_turn_is_not_taken_for_leaving():
    with pytest.raises(RecordError, match="waiting for ann"):
        read(THREE, *SET_UPS, "ben: Pass", "cy: Pass", "ann: Pass")


def test_the_bank_is_sized_for_a_listed_player_who_never_sets_up():
    builds = ["ann: Build G1 Ann", "ben: Build G1 Ben"] * 2
    match, names = read(THREE, *SET_UPS[:2], *builds)
    assert names == ("ann", "ben", "cy") and match.state.bank()["g1"] == 0 and match.to_act == (0,)


@pytest.mark.parametrize("variants", ['"Left man down"', '"Unrated, Sinister"'])
def test_both_names_of_the_left_hand_target(variants):
    assert read(f"Variants: {variants}\n{THREE}", *SET_UPS)[0].options["goal"] == "left-hand-target"


def test_chat_needs_no_tab():
    turns = (*SET_UPS[:2], "ann: Build G1 Ann\nben: build g1 ben\n\nSYSTEM: ben resigns.")
    assert winners(f"{TWO}\nWinner: ann", *turns) == ["ann"]


@pytest.mark.parametrize("stars", ["B1 -", "- B1"])
def test_a_one_star_home_is_refused_as_a_handicap(stars):
    with pytest.raises(RecordError, match=r"Line 4: A home with one star is a handicap"):
        read(TWO, f"ann: Homeworld {stars} G3 *", SET_UPS[1])


@pytest.mark.parametrize("between", ["\n", "; "])
def test_commands_without_numbers_or_names_are_played_in_order(between):
    for game in games()[::100]:
        if "extra-pass" not in game["flags"]:
            text = "\n".join(between.join(commands) for commands in game["turns"])
            check_ending(GAME.read_transcript(text)[0], game)


def test_unnumbered_commands_may_be_in_any_spelling():
    text = "homeworld r1 b2 g3 Sol\nh y1 b3 g3\nbuild green\npass\nsacrifice g1 at Sol\nbuild g1 at Sol"
    match, _ = GAME.read_transcript(text)
    assert match.turn == 6 and match.state.system("first").fleets[0] == ("g1", "g3")


def started(**options):
    return rules.new("homeworlds", options=options).play("h r1 b2 g3").play("h y1 b3 g3")


def test_a_game_is_written_in_the_sites_layout():
    match = started().play("build green").play("end").play("s g3 home; b g1 home; end").resign(1)
    assert match.transcript(["Ann Lee", "ben"]) == (
        "Homeworlds Online (Parlor)\nParticipants: Ann_Lee (N), ben (S)\nWinner: Ann_Lee\n\n"
        "1) Ann_Lee: Homeworld R1 B2 G3\n\n2) ben: Homeworld Y1 B3 G3\n\n3) Ann_Lee: Build G1 Ann_Lee\n\n"
        "4) ben: Pass\n\n5) Ann_Lee: Sacrifice G3 Ann_Lee\nBuild G1 Ann_Lee\nPass\nPass\n"
    )


@pytest.mark.parametrize(
    "names", [(), ("Vega", "Bo"), ("Bo", "bo"), ("Second", "First"), ("1) a: b\n", "🙂"), ("x" * 99, "Home")]
)
def test_a_written_game_reads_back_whatever_its_players_are_called(names):
    match = started().play("build green").play("build green").play("pass").play("discover g1 home r2")
    match = match.play("sacrifice g1 home").undo(0).play("sacrifice g3 home; build g1 home")
    assert rules.load(match.transcript(names)).state == match.state


def test_handicaps_and_a_draw_read_back():
    match = started(timewarp=1, brain_transference=True).play("build green").play("build green")
    match = match.play("pass").play("swap").ended("The players agree on a draw.")
    again = rules.load(match.transcript())
    assert (again.state, again.options, again.outcome) == (match.state, match.options, match.outcome)


def test_secret_roles_are_written_only_once_the_game_is_over():
    match = rules.new("homeworlds", 3, 1, {"goal": "good-and-evil"}).play("h r1 b2 g3")
    assert "Roles" not in match.transcript() and " is evil" not in match.transcript()
    assert rules.load(match.ended("Stopped.").transcript()).state.roles == match.state.roles


def test_real_games_are_written_and_read_back():
    for game in games()[::100]:
        match = replayed(game["turns"])
        assert rules.load(match.transcript()).state == match.state
