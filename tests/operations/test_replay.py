import gzip
import io
import json
from pathlib import Path

import pytest
from PIL import Image

from bot.record_files import MOST_BYTES
from tests import playthrough

TRANSCRIPT = """\
Homeworlds Online (SDG# 1)
Participants: ann (S), bob (N)

1) bob: Homeworld B1 R2 G3

2) ann: Homeworld B3 Y2 G3
\tbob: Good luck, André!

3) bob: Build G1 Bob
"""


@pytest.fixture(scope="module")
def record():
    return playthrough.matches("martian-chess")[2].record(["Zoë", "Bob"])


@pytest.fixture
def replayed(parlor):
    def replay(raw, name="game.json"):
        Path(name).write_bytes(raw)
        status, said, errors = parlor("replay", name)
        assert status == 0 and "Drawing" in errors, errors
        return said, Path("game.gif").read_bytes()

    return replay


def test_a_finished_game_gives_its_result_and_a_frame_for_each_turn(replayed):
    match = playthrough.matches("black-ice")[-1]
    said, _ = replayed(match.record(["Ann", "Bob"]).encode())
    assert f"{['Ann', 'Bob'][match.outcome.winners[0]]} wins!" in said and said.endswith("Wrote game.gif\n")
    with Image.open("game.gif") as gif:
        assert gif.n_frames > match.turn > 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_reads_the_same_however_it_was_saved(replayed, record, encoding):
    for text in (record, TRANSCRIPT):
        assert replayed(f"\n{text}".replace("\n", "\r\n\r\n").encode(encoding)) == replayed(text.encode())


def test_a_compressed_record_is_read(replayed, record):
    assert replayed(gzip.compress(record.encode()), "game.json.gz")[0].startswith(
        "Martian Chess: Zoë and Bob"
    )


def test_a_terminal_that_cannot_show_a_name_still_gets_the_result(replayed, record, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("sys.stdout", terminal := io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True))
        replayed(record.encode())
    assert terminal.buffer.getvalue().startswith(b"Martian Chess: Zo? and Bob")


def test_a_transcript_in_the_windows_code_page_names_its_game_and_players(replayed):
    assert replayed(TRANSCRIPT.encode("cp1252"))[0].startswith("Homeworlds: bob and ann")


def test_names_that_cannot_be_drawn_or_printed_are_replaced(replayed, record):
    said, _ = replayed(json.dumps({**json.loads(record), "names": ["\x1b\u202e🎲"]}).encode())
    assert said.startswith("Martian Chess: Player 1 and Player 2, 2 steps. The game is not over.")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text.replace('{"position":1', '{"position"1'), "line 3"),
        (lambda text: text.replace('{"position":2', '{"position":9'), "step 2"),
        (lambda text: text.replace('"parlor":1', '"parlor":99'), "newer Parlor"),
        (lambda text: text.replace('"version":', '"version":9'), "newer Parlor"),
        (lambda text: TRANSCRIPT.replace("Build G1", "Build Y1"), "Line 9"),
        (lambda text: "\n\nDear diary", "Line 3 starts neither"),
        (lambda text: " \n", "empty"),
    ],
)
def test_a_bad_file_gets_one_line_that_names_the_place(refusal, record, spoil, cause):
    Path("game.json").write_text(spoil(record), encoding="utf-8")
    assert cause in refusal("replay", "game.json")
    assert not Path("game.gif").exists()


def test_a_position_that_cannot_be_drawn_is_named(refusal, record, monkeypatch):
    monkeypatch.setattr("render.replay.paint", lambda scene: [][0])
    Path("game.json").write_text(record, encoding="utf-8")
    assert "step 0 cannot be drawn" in refusal("replay", "game.json")


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_file_that_is_too_large_is_refused(refusal, pack):
    Path("big").write_bytes(pack(b" " * (MOST_BYTES + 1)))
    assert "too large" in refusal("replay", "big")


@pytest.mark.parametrize("output", [[], ["-o", "./game.gif"], ["-o", "link"]])
def test_the_input_is_never_overwritten(refusal, record, output):
    Path("game.gif").write_text(record, encoding="utf-8")
    Path("link").symlink_to("game.gif")
    assert "is the file to be read" in refusal("replay", "game.gif", *output)
    assert Path("game.gif").read_text(encoding="utf-8") == record


@pytest.mark.parametrize(
    ("name", "output"),
    [("parlor.db", ["-o", "parlor.db"]), ("parlor.db", ["-o", "link.gif"]), ("game.gif", [])],
)
def test_a_file_that_is_not_a_gif_is_never_overwritten(refusal, record, name, output):
    Path("game.json").write_text(record, encoding="utf-8")
    Path(name).write_bytes(b"SQLite format 3\0")
    Path("link.gif").symlink_to(name)
    assert "is not a GIF" in refusal("replay", "game.json", *output)
    assert Path(name).read_bytes() == b"SQLite format 3\0"


def test_an_earlier_gif_is_replaced(replayed, record):
    Image.new("P", (1, 1)).save("game.gif")
    assert len(replayed(record.encode())[1]) > 1000


def test_a_file_that_is_not_text_is_refused(refusal):
    Image.effect_mandelbrot((64, 64), (-2, -1, 1, 1), 50).save("board.png")
    assert "neither a record" in refusal("replay", "board.png")


def test_a_missing_file_is_named(refusal):
    assert "gone.json: It cannot be read: No such file" in refusal("replay", "gone.json")
