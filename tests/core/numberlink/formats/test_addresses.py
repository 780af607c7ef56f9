import pytest

from pathpairs.errors import PathPairsError
from pathpairs.numberlink.formats.canonical import to_text
from pathpairs.numberlink.formats.puzzlink import to_puzzlink
from pathpairs.numberlink.puzzle import Puzzle
from pathpairs.numberlink.reading import read_puzzles


@pytest.mark.parametrize(
    ("address", "fill"),
    [
        ("https://puzz.link/p?numlin/3/2/1g1-10g-10", False),
        ("http://pzv.jp/p.html?numberlink_edit/v:/3/2/1g1-10g-10/", False),
        ("https://puzz.link/p?arukone/3/2/1g1-10g-10", True),
        ("https://puzz.link/p?arukone/e/3/2/1g1-10g-10", False),
        ("Try [this one](https://puzz.link/p?numlin%2F3%2F2%2F1g1-10g-10), it is short.", False),
        ("numlin/3/2/1g1-10g-10", False),
    ],
)
def test_reads_an_address(address, fill):
    [reading] = read_puzzles(address)
    assert (reading.puzzle.labels, reading.puzzle.rules.fill) == (("1", "16"), fill)
    assert reading.puzzle.pairs == (((0, 0), (0, 2)), ((1, 0), (1, 2)))


def test_a_short_body_is_padded_and_zero_is_a_clue():
    [reading] = read_puzzles("https://puzz.link/p?numlin/3/3/0g0+100+100")
    assert (reading.puzzle.height, reading.puzzle.labels) == (3, ("0", "256"))


def test_one_address_a_line():
    readings = read_puzzles(
        "Easy\nhttps://puzz.link/p?numlin/3/1/1g1\nHard\nhttps://puzz.link/p?numlin/2/1/22"
    )
    assert [(reading.title, to_text(reading.puzzle)) for reading in readings] == [
        ("Easy", "1.1\nrules: no-fill"),
        ("Hard", "22\nrules: no-fill"),
    ]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("numlin/3/2/1g1.", "unknown clue (?) at row 2, column 1"),
        ("numlin/3/1/1g122", "more cells than"),
        ("numlin/3/2/1g1-1", "cannot be read at row 2, column 1"),
        ("numlin/3/2/1g2", "Label 1 appears once"),
        ("sudoku/3/2/1g1", "a sudoku puzzle"),
        ("numlin/3", "WIDTH/HEIGHT"),
    ],
)
def test_refuses_a_bad_address(query, message):
    with pytest.raises(PathPairsError) as caught:
        read_puzzles(f"https://puzz.link/p?{query}")
    assert message in str(caught.value)


def test_letters_become_numbers():
    puzzle = read_puzzles("B.B\nA.A")[0].puzzle
    assert to_puzzlink(puzzle.under({"fill": False})) == "https://puzz.link/p?numlin/3/2/1g12g2"


@pytest.mark.parametrize(("label", "clues"), [("52", "-34g-34"), ("53", "1g1"), ("0", "1g1")])
def test_arukone_gets_only_the_clues_that_it_can_hold(label, clues):
    assert to_puzzlink(Puzzle(3, 1, [((0, 0), (0, 2))], [label])).endswith(f"arukone/3/1/{clues}")


def test_arukone_holds_at_most_52_pairs():
    def rows(count):
        return Puzzle(2, count, [((row, 0), (row, 1)) for row in range(count)])

    assert "arukone" in to_puzzlink(rows(52))
    assert "numlin" in to_puzzlink(rows(53).under({"fill": False}))
    with pytest.raises(PathPairsError, match="more than 52 pairs"):
        to_puzzlink(rows(53))


@pytest.mark.parametrize("text", ["A#A\n...", "A.A\n...\nwalls: r1c1-r1c2"])
def test_refuses_to_drop_walls_or_holes(text):
    with pytest.raises(PathPairsError, match="cannot hold walls or holes"):
        to_puzzlink(read_puzzles(text)[0].puzzle)
