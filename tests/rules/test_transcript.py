import rules
from tests.table import table


def test_a_transcript_has_the_players_the_start_the_turns_and_the_result():
    match = rules.new("martian-chess").play("d3-d5").play("a6-a4").resign(0)
    text = match.transcript(["Ada", "Bo"])
    assert text.startswith("Martian Chess\nPlayers: Ada and Bo\n\nAt the start:\n")
    assert "\n1. Ada moves a drone d3 → d5.\n2. Bo moves a drone a6 → a4.\n" in text
    assert text.endswith("\n\nBo wins! Ada resigns.\n")


def test_a_move_that_was_taken_back_is_left_out():
    text = rules.new("martian-chess").play("d3-d5").undo(0).play("d3-d4").transcript()
    assert "d3 → d4" in text and "→ d5" not in text and text.endswith("Turn 2: Player 2 to play.\n")


def test_it_names_the_options_and_keeps_what_only_one_player_saw():
    match = table("black-ice", options={"locks": 4}, dice=("peek",), hands=(("peek",),)).play("peek 2")
    text = match.transcript()
    assert "Locks: 4" in text and "Colours: 4" not in text
    assert "Player 1 peeks under lock 2." in text and "holds" not in text
