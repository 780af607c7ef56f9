"""The site's tests read the same cases, which keeps the two writers and readers alike."""

import subprocess
import sys
from urllib.parse import quote

import pytest

from pathpairs.numberlink.formats.canonical import to_text
from pathpairs.numberlink.formats.json_form import puzzle_from_json
from pathpairs.numberlink.formats.parsed import Parsed
from pathpairs.numberlink.reading import each_entry, read_puzzles
from shared_cases import ROOT, read_cases

PLAIN, SETTINGS = read_cases("canonical.json"), read_cases("link-text.json")
CASES = PLAIN["canonical"] + SETTINGS["canonical"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_writes_and_reads_the_shared_case(case):
    puzzle = puzzle_from_json(case["puzzle"]).under(case["rules"])
    assert to_text(puzzle) == case["text"]
    for text in (case["text"], case["text"] + "\n", "#puzzle=" + quote(case["text"])):
        [reading] = read_puzzles(text)
        assert reading.puzzle == puzzle


@pytest.mark.parametrize("text", SETTINGS["other"])
def test_other_text_is_refused_or_written_another_way(text):
    [entry] = each_entry(text)
    assert not isinstance(entry, Parsed) or to_text(entry.puzzle) != text


@pytest.mark.parametrize("case", SETTINGS["cut"], ids=lambda case: case["text"])
def test_a_link_gets_its_last_dots_back_where_the_board_is_certain(case):
    [entry] = each_entry("https://example.org/index.html#puzzle=" + quote(case["text"]))
    assert (to_text(entry.puzzle) if isinstance(entry, Parsed) else None) == case["whole"]


def test_a_link_that_may_have_lost_a_whole_row_says_so():
    [reading] = read_puzzles("index.html#puzzle=A.A%0AB.B%0A")
    assert (to_text(reading.puzzle), "cut a last row" in reading.notes[0]) == ("A.A\nB.B", True)


def test_only_a_grid_in_no_format_of_its_own_loads_the_loose_reader():
    texts = [
        SETTINGS["canonical"][-1]["text"],
        "A.A\nB.B\n\nAA\n..\n",
        '// one\n{"width": 2, "height": 1, "pairs": [[[0, 0], [0, 1]]]}\n',
        "https://puzz.link/p?numlin/3/1/1g1\nindex.html#puzzle=A.A%0AB.B\n",
        "3,0,1,1;0,1,2\n",
        "A . A\nB . B",
    ]
    script = f"""
import sys
sys.path.insert(0, {str(ROOT / "app")!r})
from pathpairs.numberlink.reading import read_puzzles
for text in {texts!r}:
    read_puzzles(text)
    print(any("formats.loose" in name for name in sys.modules))
"""
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert output.split() == ["False"] * 5 + ["True"]
