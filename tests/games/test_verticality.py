from random import Random

import pytest

import rules
from rules.ai.effort import Budget
from rules.games.verticality import GAME
from rules.games.verticality.aiming import Site, tremor
from rules.games.verticality.rules import Building, wall_size
from rules.games.verticality.state import State, Tower
from rules.games.verticality.statics import Floor, clearance, failing, levels
from rules.kit.pyramids import LARGE, MEDIUM, SMALL
from rules.match import Match
from tests import contract
from tests.table import refusal, table

TRIANGLES = {
    SMALL: ((-75, -50), (75, -50), (0, 100)),
    MEDIUM: ((-100, -67), (100, -67), (0, 133)),
    LARGE: ((-125, -83), (125, -83), (0, 166)),
}
PAIR = ((-125, 0), (125, 0))


class Steady(Random):
    """A hand that misses by these amounts, x then y, and after that not at all."""

    def __init__(self, *misses):
        super().__init__(1)
        self.misses = list(misses)

    def normalvariate(self, mu, sigma):
        return mu + (self.misses.pop(0) if self.misses else 0)


def storey(size):
    return Floor(size, TRIANGLES[size], (0, 0))


def built(towers, *aims, misses=(), placed=0):
    """The state after each of the first seats aims at a point."""
    building = Building(
        State(tuple(towers), placed=placed, racing=tuple(range(len(towers)))), Steady(*misses)
    )
    for seat, aim in enumerate(aims):
        building.place(seat, aim)
    return building.state


def contest(seed, careful, players=2):
    chance = Random(seed)
    state = GAME.start(players, GAME.info.settle({}), chance)
    while state.winner is None:
        seat = state.waiting[0]
        planned = GAME.plan(state, seat, Budget("hard", positions=30), chance) if seat in careful else ()
        state, _ = GAME.apply(state, seat, chance.choice(planned or GAME.steps(state, seat)), chance)
    return GAME.outcome(state)


def test_a_pair_of_sizes_means_the_third():
    faces = [(SMALL, MEDIUM), (SMALL, LARGE), (MEDIUM, LARGE), (MEDIUM,)]
    assert [wall_size(face) for face in faces] == [LARGE, MEDIUM, SMALL, MEDIUM]


def test_clearance_is_the_distance_to_the_nearest_side():
    corners = ((0, 0), (400, 0), (0, 300))
    assert clearance(corners, 100, 100) == clearance(corners[::-1], 100, 100) == 100
    assert clearance(corners, -20, 100) == -20


def test_a_level_carries_the_centre_of_mass_of_all_above():
    (level,) = levels([storey(SMALL), Floor(LARGE, ((130, 0),))])
    assert (level.mass, level.x, level.y) == pytest.approx((65, 50, 0))


def test_a_counterweight_saves_what_would_tip():
    assert failing([storey(SMALL), Floor(LARGE, ((150, 0),))]) == 1
    assert failing([storey(SMALL), Floor(LARGE, ((-100, 0), (150, 0)))]) is None


def test_a_low_floor_can_tip_under_a_sound_top():
    shifted = Floor(LARGE, ((-25, -83), (225, -83), (100, 166)), (100, 0))
    assert failing([shifted]) is None
    assert failing([storey(SMALL), shifted]) == 1


def test_the_tremor_grows_with_height():
    assert [round(tremor(height) / 10, 1) for height in (0, 3, 6)] == [0.5, 1.8, 5.5]


def test_pyramids_slide_until_they_touch_unless_it_is_a_skyscraper():
    site = Site((0, 0), LARGE, ((0, 0),), skyscraper=False)
    assert site.settled((300, 20)) == site.settled((200, 20)) == (250, 20)
    assert all(max(map(abs, spot)) == 250 for spot in site.spots())
    free = site._replace(skyscraper=True)
    assert (free.settled((300, 20)), free.settled((200, 20))) == ((300, 20), (250, 20))
    assert (280, 200) in free.spots()


def test_everybody_waits_for_each_pyramid():
    match = rules.new("verticality", 3, 1).play("place 7", 1)
    assert match.to_act == (0, 2) and "not your turn" in refusal(match, "place 1", 1)
    match = match.play("7", 0).play("7", 2)
    assert (match.to_act, match.turn) == ((0, 1, 2), 2)
    assert "from 1 to 12" in refusal(match, "place 13", 0)


def test_the_third_pyramid_brings_the_card_and_a_new_size_for_all():
    state = built([Tower((Floor(LARGE, PAIR),))] * 2, (0, 250), (0, -250), placed=2)
    assert [tower.floors[0].card for tower in state.towers] == [(0, 83), (0, -83)]
    assert state.towers[0].floors[1] == state.towers[1].floors[1] and state.waiting == (0, 1)


def test_a_card_may_slide_off_once():
    slip = (0, 0, 0, -200)
    (tower,) = built([Tower((Floor(LARGE, PAIR),))], (0, 250), misses=slip, placed=2).towers
    assert (tower.height, tower.mulligan, tower.fallen) == (1, False, False)
    (tower,) = built([Tower((Floor(LARGE, PAIR),), mulligan=False)], (0, 250), misses=slip, placed=2).towers
    assert (tower.height, tower.fallen) == (0, True)


def test_a_straight_line_holds_no_card():
    assert built([Tower((Floor(LARGE, PAIR),))], (375, 0), placed=2).towers[0].fallen


def test_a_pyramid_that_misses_the_card_brings_the_tower_down():
    wide = Floor(LARGE, ((-400, -300), (400, -300), (0, 300)), (0, 0))
    assert not built([Tower((wide, Floor(SMALL)))], (0, 310)).towers[0].fallen
    assert built([Tower((wide, Floor(SMALL)))], (0, 320)).towers[0].fallen


def test_the_last_tower_must_still_take_its_pyramid():
    towers = [Tower((storey(SMALL), Floor(LARGE)))] * 2
    assert built(towers, (140, 0)).waiting == (1,)
    assert GAME.outcome(built(towers, (140, 0), (0, 0))).winners == (1,)


def test_chance_decides_between_the_last_to_fall():
    state = State((Tower(fallen=True), *[Tower((storey(SMALL), Floor(LARGE)))] * 2), racing=(1, 2))
    winners = set()
    for seed in range(10):
        building = Building(state, Random(seed))
        building.place(1, (300, 0))
        building.place(2, (300, 0))
        winners.add(building.state.winner)
    assert winners == {1, 2}


def test_alone_the_game_ends_in_a_height_and_not_in_a_win():
    state = built([Tower((storey(LARGE), storey(SMALL), Floor(LARGE)))], (300, 0))
    match = Match.at(GAME, 1, {}, state, 1)
    assert (match.outcome.winners, match.outcome.scores, GAME.solo_score(state)) == ((), (2,), 2)
    assert match.text().startswith("Verticality. Game over. The tower reached 2 floors.")


def test_a_standing_tower_leans_99_percent_at_most():
    barely = Floor(LARGE, ((-400, -300), (400, -300), (0, 300)), (0, -299))
    assert levels([barely])[0].lean > 0.995
    text = table("verticality", 1, towers=(Tower((barely, Floor(SMALL))),)).text()
    assert "lean 99%" in text and "100%" not in text


def test_a_fall_is_explained():
    # A large at 15 mm south puts the weight at 25 * 15 / 65 = 5.8 mm, and the smalls' edge is at 5.
    state = built([Tower((storey(SMALL), Floor(LARGE)))], (0, -150))
    assert "The weight on floor 1 is 0.8 mm outside its three tips." in GAME.describe(state, None)
    state = built([Tower((Floor(LARGE, PAIR),))], (375, 0), placed=2)
    assert "A card has slid off" in GAME.describe(state, None)


def won_and_building_on():
    towers = (Tower((storey(SMALL), Floor(LARGE))),) * 2
    building = Building(State(towers, racing=(0, 1), build_on=True), Steady())
    building.place(0, (300, 0))
    building.place(1, (0, 0))
    return Match.at(GAME, 2, {}, building.state, 1)


def test_the_winner_may_build_on_and_keeps_the_win_when_the_tower_falls():
    match = won_and_building_on()
    assert (match.outcome, match.to_act, match.contenders) == (None, (1,), (1,))
    contract.check_position(match, 1)
    while not match.outcome:
        match = match.play("place 1")
    assert match.state.towers[1].fallen and match.outcome.winners == (1,)


def test_only_a_winner_who_builds_on_may_stop():
    match = won_and_building_on().play("stop")
    assert (match.outcome.winners, GAME.solo_score(match.state)) == ((1,), 1)
    assert GAME.played_on_alone(match.state) == 1
    assert "until their tower falls" in refusal(rules.new("verticality", 2, 1, {"build_on": True}), "stop", 0)


def test_the_die_is_rolled_until_it_shows_a_size_in_supply():
    state = State((Tower((storey(LARGE), storey(LARGE), storey(SMALL), storey(SMALL))),) * 5)
    for seed in range(8):
        building = Building(state, Random(seed))
        building.begin_floor()
        assert building.state.site(0).size == MEDIUM


def test_with_no_pyramids_left_tremors_topple_the_weakest_and_free_its_pyramids():
    sound = tuple(map(storey, (LARGE, LARGE, MEDIUM, MEDIUM, SMALL, SMALL)))
    shaky = (*sound[:-1], Floor(SMALL, TRIANGLES[SMALL], (0, -48)))
    building = Building(State((*[Tower(shaky)] * 2, *[Tower(sound)] * 3)), Random(1))
    building.begin_floor()
    assert building.state.waiting == (2, 3, 4)
    assert building.state.in_use == {SMALL: 18, MEDIUM: 18, LARGE: 18}


def test_careful_aim_beats_random_aim():
    wins = sum(contest(seed, careful={seed % 2}).winners == (seed % 2,) for seed in range(200))
    assert wins >= 160


def test_a_careful_game_lasts_4_to_10_floors():
    assert all(4 <= max(contest(seed, careful={0, 1}).scores) <= 10 for seed in range(6))


def test_a_fallen_tower_is_eliminated_once_its_round_is_over():
    standing = Tower((Floor(LARGE),))
    state = State((Tower((Floor(LARGE),), fallen=True), standing, standing), racing=(0, 1, 2))
    state, _ = GAME.apply(state, 1, ("place", "1"), Steady())
    assert not GAME.eliminated(state)
    state, _ = GAME.apply(state, 2, ("place", "1"), Steady())
    assert list(GAME.eliminated(state)) == [0]
