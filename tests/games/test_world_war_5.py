import math
from collections import Counter
from itertools import pairwise

import pytest

import rules
from render.games.world_war_5 import atlas
from render.kit import Box, between
from rules.games.world_war_5 import GAME
from rules.games.world_war_5.state import odds
from rules.games.world_war_5.world import CONTINENT_OF, LINKS_ABROAD, NEIGHBOURS
from rules.line import Line
from tests.table import refusal, rolled, table

HOMES = ("northamerica", "europe", "asia")
AROUND_PERU = {"brazil": "b1", "chile": "r1", "china": "r1", "france": "b3"}


def position(players=2, **armies):
    """Red is at home in North America, blue in Europe and purple in Asia."""
    armies = {"alaska": "r2", "sweden": "b2", **armies}
    held = tuple(sorted((land, army) for land, army in armies.items() if army))
    return table("world-war-5", players, homes=HOMES[:players], placing=False, armies=held)


def test_every_territory_has_two_links_at_home_and_three_abroad():
    assert len(NEIGHBOURS) == 18 and len(LINKS_ABROAD) == 27
    for land, linked in NEIGHBOURS.items():
        assert len(linked) == 5 and sum(CONTINENT_OF[each] == CONTINENT_OF[land] for each in linked) == 2


def test_twelve_pairs_of_continents_have_two_links_and_three_have_one_as_the_rules_say():
    links = Counter(frozenset(CONTINENT_OF[land] for land in link) for link in LINKS_ABROAD)
    assert Counter(links.values()) == {2: 12, 1: 3}
    single = {
        frozenset(pair.split()) for pair in ("northamerica africa", "southamerica asia", "europe australia")
    }
    assert {pair for pair, number in links.items() if number == 1} == single


def test_no_link_is_drawn_through_a_third_territory():
    for start, ends in NEIGHBOURS.items():
        for end in ends:
            points = [point for leg in atlas.route(start, end) for point in leg]
            assert (points[0], points[-1]) == (atlas.SITES[start], atlas.SITES[end])
            for other in atlas.SITES.keys() - {start, end}:
                assert min(math.dist(point, atlas.SITES[other]) for point in points) > atlas.RADIUS + 6


def test_no_name_covers_a_link_or_another_name():
    plates = {land: atlas.plate(land) for land in NEIGHBOURS}
    legs = [leg for start, ends in NEIGHBOURS.items() for end in ends for leg in atlas.route(start, end)]
    points = [between(a, b, share / 8) for leg in legs for a, b in pairwise(leg) for share in range(8)]
    for land, plate in plates.items():
        corners = [
            other.at(x, y) for other in plates.values() if other != plate for x in (0, 1) for y in (0, 1)
        ]
        assert not any(plate.contains(Box(*point, 0, 0)) for point in points + corners), land


def test_a_name_is_clearly_nearest_to_its_own_territory():
    for land in NEIGHBOURS:
        box = atlas.plate(land)
        gaps = {
            other: math.hypot(max(box.left - x, 0, x - box.right), max(box.top - y, 0, y - box.bottom))
            for other, (x, y) in atlas.SITES.items()
        }
        assert gaps.pop(land) + 15 < min(gaps.values()), land


def test_players_choose_homes_then_place_smalls_then_the_rest():
    match = rules.new("world-war-5", 2).play("home north america")
    assert "nobody has taken" in refusal(match, "home north america")
    match = match.play("home africa").play("place canada")
    assert "empty territory of Africa" in refusal(match, "place peru")
    match = match.play("place mali").play("place alaska").play("place egypt")
    red, yellow = (
        {"canada": "r1", "alaska": "r2", "mexico": "r3"},
        {"mali": "y1", "egypt": "y2", "namibia": "y3"},
    )
    assert match.state.board == red | yellow and "move mexico peru" in match.legal(0)


def test_growing_and_building_happen_only_at_home():
    match = position(peru="r1", canada="r3")
    assert match.play("grow alaska").state.board["alaska"] == "r3"
    assert match.play("build mexico").state.board["mexico"] == "r1"
    assert "home continent" in refusal(match, "grow peru")
    assert "home continent" in refusal(match, "build chile")
    assert "only one piece" in refusal(match, "build canada")
    assert "large cannot grow" in refusal(match, "grow canada")


def test_growing_and_building_need_a_spare_piece():
    match = position(peru="r1", mali="r1", india="r1", chile="r3", perth="r3", egypt="r3")
    assert "your smalls" in refusal(match, "build mexico")
    assert "your larges" in refusal(match, "grow alaska")


def test_a_move_follows_a_link_to_an_empty_territory():
    match = position(mexico="r1", mali="b1")
    assert match.play("mexico to sydney").state.board["sydney"] == "r1"
    assert "linked only to" in refusal(match, "move mexico chile")
    assert "is held" in refusal(match, "move mexico mali")
    assert "cannot push" in refusal(match, "invade mexico alaska")


def test_the_last_piece_at_home_stays_there():
    assert "last piece at home" in refusal(position(), "move alaska darwin")


def test_the_last_piece_at_home_may_invade_abroad_only_to_shrink_a_trapped_piece():
    def siege(peru, **changes):
        return position(alaska=None, mexico="r3", peru=peru, **AROUND_PERU | changes)

    board = rolled(siege("b2"), "invade mexico peru", 6, 6, 6, 1, 1).state.board
    assert (board["mexico"], board["peru"]) == ("r3", "b1")
    assert "last piece at home" in refusal(siege("b1"), "invade mexico peru")
    assert "last piece at home" in refusal(siege("b2", chile=None), "invade mexico peru")


def test_a_retreat_with_one_refuge_is_made_at_once():
    match = position(mexico="r1", peru="b1", **AROUND_PERU | {"chile": None})
    board = rolled(match, "invade mexico peru", 2, 1).state.board
    assert (board["peru"], board["chile"]) == ("r1", "b1")


def test_each_side_rolls_its_pips_and_a_tie_goes_to_the_defender():
    match = position(mexico="r3", peru="b2")
    after = rolled(match, "invade mexico peru", 1, 2, 3, 3, 3)
    assert after.state.board == match.state.board and after.to_act == (1,)
    assert (odds(1, 1), odds(2, 1)) == (15 / 36, 181 / 216)


def test_the_loser_chooses_a_retreat_but_not_where_the_attacker_came_from():
    match = rolled(position(3, mexico="r1", peru="p1", china="p1"), "invade mexico peru", 2, 1)
    assert set(match.legal(2)) == {"retreat brazil", "retreat chile", "retreat france"}
    after = match.play("retreat chile")
    assert [after.state.board.get(land) for land in ("mexico", "peru", "chile")] == [None, "r1", "p1"]
    assert after.to_act == (1,)


@pytest.mark.parametrize(
    ("defender", "elsewhere", "left"),
    [
        ("b3", {}, "b2"),
        ("b2", {}, "b1"),
        ("b3", {"mali": "b2", "india": "b2"}, "b1"),
        ("b2", {"mali": "b1", "india": "b1"}, "r3"),
        ("b1", {}, "r3"),
    ],
)
def test_a_piece_with_no_retreat_shrinks_to_a_spare_size_or_is_destroyed(defender, elsewhere, left):
    match = position(mexico="r3", peru=defender, **AROUND_PERU, **elsewhere)
    board = rolled(match, "invade mexico peru", 6, 6, 6, *[1] * int(defender[1])).state.board
    assert (board["peru"], "mexico" in board) == (left, left != "r3")


def test_a_player_pushed_out_of_home_loses_every_piece():
    match = position(3, france="r1", sweden="b1", greece="r1", mali="b3", china="p1")
    after = rolled(match, "invade france sweden", 2, 1).play("retreat darwin")
    assert not after.state.held(1) and after.to_act == (2,)
    assert tuple(GAME.eliminated(after.state)) == (1,)


def test_a_retreat_that_puts_the_player_out_asks_first():
    match = rolled(position(3, france="r1", sweden="b1", china="p1"), "invade france sweden", 2, 1)
    assert Line.begin(match, 1).then_line("retreat darwin").warning == "That puts you out of the game."
    assert Line.begin(match, 1).then_line("retreat greece").warning is None


def test_the_last_player_left_wins():
    match = rolled(position(france="r1", sweden="b1", greece="r1"), "invade france sweden", 2, 1)
    assert match.play("retreat darwin").outcome.winners == (0,)


def test_a_whole_foreign_continent_wins_and_ones_own_does_not():
    assert position(mexico="r1", brazil="r1", chile="r1").play("mexico peru").outcome.winners == (0,)
    assert position(mexico="r1").play("build canada").outcome is None


@pytest.mark.parametrize(("chile", "winner"), [("r2", 0), (None, 1)])
def test_a_retreat_can_win_unless_the_attacker_wins_too(chile, winner):
    match = position(mexico="r1", brazil="r1", chile=chile, peru="b1", india="b1", siberia="b1")
    assert rolled(match, "invade mexico peru", 2, 1).play("retreat china").outcome.winners == (winner,)


def test_two_territories_of_one_continent_are_better_than_two_apart():
    together, apart = position(peru="r1", chile="r1"), position(peru="r1", india="r1")
    assert GAME.evaluate(together.state, 0) > GAME.evaluate(apart.state, 0)
