"""The handicaps, and the goals for three or four."""

import pytest

import rules
from render.painters import paint, scene_of
from rules.games.homeworlds import GAME
from rules.line import Line
from tests.games.homeworlds_maps import galaxy, offered, ships
from tests.table import refusal

ALERT = "Red alert!"


def set_up(**options):
    return rules.new("homeworlds", options=options).play("homeworld b1 r2 g3").play("homeworld b3 y1 g3")


def news(match):
    return " ".join(event.text for event in match.news(None))


def test_timewarp_gives_the_junior_officer_bonus_turns():
    match, movers = set_up(timewarp=2), []
    for _ in range(5):
        movers += match.to_act
        match = match.play("pass")
    assert movers == [0, 0, 0, 1, 0]


def test_brain_transference_swaps_sides_once():
    match = set_up(brain_transference=True).play("build g1 home").play("pass").play("swap")
    assert match.state.system("first").stars == ("b3", "y1") and ships(match, "first") == "g3"
    assert ships(match, "second", 1) == "g1 g3" and match.to_act == (1,)
    assert "once" in refusal(match.play("pass"), "swap")


@pytest.mark.parametrize(
    ("far", "yellow", "alert"), [("y3", "y2", True), ("y2", "y3", True), ("y2", "y2", False)]
)
def test_red_alert_sees_the_easy_and_the_tricky_bluebird(far, yellow, alert):
    systems = {"first": "g1 r2: b2 b3 |", "second": f"b3 y1: | g3 {yellow}", "vega": "g3: | b1"}
    match = galaxy(options={"red_alert": True}, fields={"up": 1}, mira=f"{far}: | b1", **systems).play("pass")
    assert [ALERT in text for text in (news(match), match.text(), GAME.prompt(match.state, 0, ()))] == [
        alert
    ] * 3
    assert bool(Line.begin(match, 0).then_line("pass").warning) == alert
    assert Line.begin(match, 0).then_line("trade b2 g2 home").warning is None


def test_red_alert_is_drawn_and_only_with_the_handicap():
    plain, helped = (galaxy(options={"red_alert": on}, first="b1 r2: g2 | y3") for on in (False, True))
    assert ALERT in helped.text() and ALERT not in plain.text()
    assert paint(scene_of(plain, 0)).tobytes() != paint(scene_of(helped, 0)).tobytes()


@pytest.mark.parametrize(("players", "options"), [(3, {"red_alert": True}), (2, {"goal": "good-and-evil"})])
def test_options_must_suit_the_player_count(players, options):
    with pytest.raises(rules.SetupError, match="players"):
        rules.new("homeworlds", players, options=options)


def three(goal="last-standing", roles=(), **systems):
    return galaxy(3, {"goal": goal}, {"roles": roles}, **systems)


def test_an_eliminated_players_ships_stay_to_be_captured():
    match = three(second="b3 y1: r3 | g2", vega="r1: y2 | b1 | b1").play("attack g2 second")
    assert (match.outcome, match.to_act, GAME.eliminated(match.state)) == (None, (2,), (1,))
    match = match.play("pass")
    assert offered(match, "attack") == {"b1 vega player2", "b1 vega player3"}
    assert ships(match.play("attack b1 vega player2"), "vega") == "b1 y2"


def test_with_three_you_may_eliminate_yourself_after_a_warning():
    line = Line.begin(three(), 0).then_line("sacrifice g3 home")
    assert "eliminates you" in line.warning
    match = line.played().play("end")
    assert match.state.system("first") is None
    assert match.play("sacrifice g3 home; end").outcome.winners == (2,)


def test_only_your_left_hand_target_wins_you_the_game():
    match = three("left-hand-target", second="b3 y1: r3 | g2", third="b2 y3: r3 | | g2")
    assert match.play("attack g2 second").outcome.winners == (0,)
    assert match.play("attack g2 third").outcome is None


@pytest.mark.parametrize(
    ("roles", "winners"),
    [
        ("evil good evil", (0,)),
        ("good evil good", (0, 2)),
        ("good evil evil", None),
        ("good good evil", None),
    ],
)
def test_good_and_evil(roles, winners):
    match = three("good-and-evil", tuple(roles.split()), second="b3 y1: r3 | g2").play("attack g2 second")
    assert (match.outcome and match.outcome.winners) == winners
    assert match.view(None).roles[1] == roles.split()[1]


def test_one_or_two_are_evil_and_each_knows_only_their_own_role():
    games = [rules.new("homeworlds", 4, seed, {"goal": "good-and-evil"}) for seed in range(30)]
    assert {match.state.roles.count("evil") for match in games} == {1, 2}
    assert games[0].view(1).roles == ("", games[0].state.roles[1], "", "")
