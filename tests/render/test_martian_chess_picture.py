import math
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest

import rules
from render import kit, painters
from render.games.martian_chess.chessboard import FROM_SEAT, SIDEWAYS
from render.games.martian_chess.scenery import PIECES
from render.games.martian_chess.wedge_board import wedges
from rules.games.martian_chess.board import layout
from rules.kit.pyramids import colour_of


@pytest.mark.parametrize(("players", "seat"), [(2, None), (4, None), (4, 1)])
def test_every_square_shows_the_piece_that_stands_on_it(players, seat):
    match = rules.new("martian-chess", players, seed=1)
    image, grid = (
        painters.paint(painters.scene_of(match, seat)),
        SIDEWAYS if players == 2 else FROM_SEAT[seat or 0],
    )

    def seen(square):
        pixel = image.getpixel(grid[square].at(0.5, 0.42))
        colours = {kind: kit.PALETTE[colour_of(piece)] for kind, piece in PIECES.items()} | {0: grid.tiles[0]}
        return min(
            colours, key=lambda kind: sum(abs(a - b) for a, b in zip(colours[kind], pixel, strict=True))
        )

    assert tuple(map(seen, layout(players).names)) == match.state.board


@pytest.mark.parametrize("seat", range(4))
def test_each_of_four_players_has_their_own_zone_at_the_bottom_left(seat):
    board, grid = layout(4), FROM_SEAT[seat]
    quarter = grid.box.columns(2)[0].rows(2)[1]
    assert all(quarter.contains(grid[board.names[square]]) for square in board.zones[seat])


@pytest.mark.parametrize(("players", "seat"), [(3, 0), (5, 2), (6, 5)])
def test_a_wedge_board_has_the_viewers_corner_lowest_and_room_for_every_piece(players, seat):
    places = wedges(players, seat).places
    assert max(places, key=lambda name: places[name].centre[1]) == "aeimqu"[seat] + "1"
    assert min(math.dist(a.centre, b.centre) for a, b in combinations(places.values(), 2)) > 60


def test_threads_paint_the_same_picture(scene):
    scenes = [scene(names=(f"Thread {index // 2}", "Bo")) for index in range(8)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(painters.paint, scenes)) == list(map(painters.paint, scenes))
