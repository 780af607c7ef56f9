import contextlib
import json
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathpairs.errors import PathPairsError
from pathpairs.numberlink.formats.canonical import to_text
from pathpairs.numberlink.formats.json_form import puzzle_to_json
from pathpairs.numberlink.formats.puzzlink import to_puzzlink
from pathpairs.numberlink.puzzle import MAX_LABEL, Puzzle, Rules
from pathpairs.numberlink.reading import read_puzzles

quick = settings(max_examples=200, derandomize=True, deadline=None, database=None)

LABELS = st.one_of(
    st.sampled_from("ABab012#.-"),
    st.integers(0, 5000).map(str),
    st.text(min_size=1, max_size=MAX_LABEL).filter(str.strip),
)


@st.composite
def puzzles(draw, sides=(1, 7), labels=LABELS, open_board=False):
    """With the pairs in reading order, which is how text gives them back."""
    width = draw(st.integers(*sides))
    height = draw(st.integers(max(2, sides[0]), sides[1]))
    cells = draw(st.permutations([(row, column) for row in range(height) for column in range(width)]))
    most = max(1, len(cells) // (3 if open_board else 2))
    names = draw(st.lists(labels, min_size=1, max_size=most, unique=True))
    pairs = sorted(tuple(sorted(cells[2 * index : 2 * index + 2])) for index in range(len(names)))
    puzzle = Puzzle(width, height, tuple(pairs), tuple(names))
    if open_board:
        return puzzle
    sides = [(cell, other) for cell in cells for other in puzzle.neighbours(cell)]
    holes = cells[2 * len(names) :][: draw(st.integers(0, 4))]
    return replace(
        puzzle, holes=tuple(holes), walls=tuple(draw(st.lists(st.sampled_from(sides), max_size=4)))
    )


@quick
@given(puzzles(), st.booleans(), st.booleans())
def test_text_and_json_round_trip(puzzle, fill, touch):
    puzzle = puzzle.under(Rules(fill, touch))
    assert read_puzzles(to_text(puzzle))[0].puzzle == puzzle
    [again] = read_puzzles(json.dumps(puzzle_to_json(puzzle), ensure_ascii=False))
    assert (again.puzzle.pairs, again.puzzle.rules) == (puzzle.pairs, puzzle.rules)


@quick
@given(st.lists(puzzles((3, 6)), min_size=2, max_size=3))
def test_a_file_of_texts_round_trips(several):
    assert [reading.puzzle for reading in read_puzzles("\n\n".join(map(to_text, several)))] == several


@quick
@given(st.data(), st.booleans())
def test_addresses_round_trip(data, fill):
    numbers = st.integers(1, 52) if fill else st.integers(0, 4095)
    puzzle = data.draw(puzzles(labels=numbers.map(str), open_board=True)).under({"fill": fill})
    assert read_puzzles(to_puzzlink(puzzle))[0].puzzle == puzzle


def saved(puzzle, separator, empty):
    marks = {end: label for pair, label in zip(puzzle.pairs, puzzle.labels, strict=True) for end in pair}
    rows = (
        [marks.get((row, column), empty) for column in range(puzzle.width)] for row in range(puzzle.height)
    )
    return [separator.join(row) for row in rows]


STYLES = [(gap, mark) for gap in ("", " ", "\t", ", ", ";") for mark in ".-_·0*"] + [
    (",", ""),
    ("\t", ""),
]
HEADERS = ["{w} {h}", "{h}\n{w}", "{n}\n{w}x{h}", "Level 7\n{h},{w}", "# a comment\n{w} {h} {n}"]


@quick
@given(
    st.lists(
        puzzles((4, 8), st.sampled_from("ABCDabcd123456789Жя"), open_board=True), min_size=1, max_size=3
    ),
    st.sampled_from(STYLES),
    st.sampled_from([*HEADERS, "", "Sunday puzzle"]),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_any_mix_of_habits_gives_the_same_puzzles(several, style, header, line_end, encoding):
    lines = []
    for puzzle in several:
        lines += header.format(w=puzzle.width, h=puzzle.height, n=len(puzzle.pairs)).splitlines()
        lines += [*saved(puzzle, *style), ""]
    readings = read_puzzles(line_end.join(lines).encode(encoding))
    assert [reading.puzzle for reading in readings] == several


@quick
@given(puzzles((4, 8), st.sampled_from("ABCDabcdЖя"), open_board=True), st.booleans())
def test_spaces_under_a_header_give_the_same_ends(puzzle, trim):
    """Trimmed rows may also be spaced columns, which is the one doubt that is allowed."""
    rows = [row.rstrip(" ") if trim else row for row in saved(puzzle, "", " ")]
    [reading] = read_puzzles("\n".join([f"width {puzzle.width}, height {puzzle.height}", *rows, ""]))
    assert (reading.puzzle.width, reading.puzzle.height) == (puzzle.width, puzzle.height)
    assert reading.puzzle == puzzle or "with the ends in other places" in reading.notes[-1]


@quick
@given(
    puzzles((4, 7), st.sampled_from("ABCDab12345"), open_board=True), st.sampled_from(STYLES[:-2]), st.data()
)
def test_a_lost_cell_is_refused(puzzle, style, data):
    separator, empty = style
    rows = saved(puzzle, separator, empty)
    row = data.draw(st.sampled_from([index for index, row in enumerate(rows) if empty in row]))
    cells = rows[row].split(separator) if separator else list(rows[row])
    cells.remove(empty)
    rows[row] = separator.join(cells)
    named = f"Row {row + 1} has {puzzle.width - 1} cells|the line “{re.escape(rows[row])}”"
    with pytest.raises(PathPairsError, match=named):
        read_puzzles("\n".join(rows))


PIECES = st.sampled_from(
    [*'AAB12.. \t\n\n\n,;|#-0[]{}()"…\r/\\', "5 5\n", "walls:", "labels: [", "```", "2x2:", "²"]
)


@settings(quick, max_examples=600)
@given(
    st.one_of(
        st.binary(),
        st.text(),
        st.lists(PIECES, max_size=30).map("".join),
        st.text("0123456789abcfgz+-./e:v%").map("https://puzz.link/p?numlin/".__add__),
        st.text("0123456789abcfgz+-.").map("https://puzz.link/p?arukone/3/3/".__add__),
        st.text("A.%0D#=&").map("solver.html#puzzle=".__add__),
    )
)
def test_anything_gives_a_puzzle_or_our_own_error(data):
    with contextlib.suppress(PathPairsError):
        assert read_puzzles(data)
