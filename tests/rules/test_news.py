import rules
from render.painters import scene_of


def played(players, turns):
    """A game of Martian Chess, and the places of each move."""
    match, moves = rules.new("martian-chess", players), []
    for _ in range(turns):
        seat = match.to_act[0]
        moves.append(match.steps(seat)[0])
        match = match.stepped(moves[-1], seat)
    return match, moves


def places(events):
    return [event.places for event in events]


def test_a_seat_gets_all_since_its_last_turn_and_the_mover_gets_their_own_move():
    match, moves = played(4, 8)
    assert [places(match.news(seat)) for seat in range(4)] == [moves[5:], moves[6:], moves[7:], moves[7:]]
    assert scene_of(match, 0).moves == tuple(moves[5:])


def test_steps_of_the_present_turn_add_to_what_the_seat_has_not_seen():
    match, moves = played(4, 4)
    assert places(match.play("clock").news(0)) == [*moves[1:], ()]


def test_a_spectator_gets_the_last_turn_and_with_computers_the_turns_back_to_a_persons():
    match, moves = played(4, 8)
    assert places(match.news(None)) == places(match.news(None, computers={0, 1})) == moves[7:]
    assert places(match.news(None, computers={2, 3})) == moves[5:]
    assert places(match.news(None, computers={0, 1, 2, 3})) == moves[4:], "one round at most"


def test_a_note_is_no_news_and_a_resignation_leaves_the_last_move():
    match, moves = played(4, 1)
    assert match.noted("Ann is back.").news(None) == match.news(None)
    assert places(match.resign(2).news(None)) == [moves[0], ()]


def test_a_move_that_was_taken_back_is_no_news():
    match, _ = played(2, 4)
    for seat in (None, 0, 1):
        assert [event.text for event in match.undo(1).news(seat)] == ["{player2} takes a move back."]


def test_a_secret_step_leaves_the_news_before_it():
    tied = rules.new("pyramid-sham-bo").play("rock", 0).play("rock", 1)
    match = tied.play("paper", 0)
    for seat in (None, 1):
        assert [event.text for event in match.news(seat)][-1] == "Both throw rock. The fee rises to 4 pips."


def test_news_goes_back_to_the_seats_own_turn_when_a_rival_has_had_several():
    match = rules.new("homeworlds", options={"timewarp": 3})
    for line in (
        "homeworld b1 r2 g3",
        "homeworld b3 y1 g3",
        "build g1",
        "trade g1 y",
        "build y1",
        "build g1",
    ):
        match = match.play(line)
    assert match.to_act == (1,) and sum(map(bool, places(match.news(1)))) == 4
