"""Hints and walks have pictures."""

import re
from xml.etree import ElementTree

import pytest

import pathpairs


def test_a_hint_shades_its_cells_on_what_was_drawn():
    drawn = [[(0, 0), (0, 1)]]
    hint = pathpairs.hint("A..\nA..", drawn)
    plain, shown = pathpairs.to_svg("A..\nA..", drawn), hint._repr_svg_()
    assert set(re.findall(' d="[^"]*"', plain)) < set(re.findall(' d="[^"]*"', shown))
    shaded = [each for each in ElementTree.fromstring(shown).iter() if each.get("fill") == "#ffeaa0"]
    assert len(shaded) == len({*hint.cells, *hint.because}) >= 2


def test_to_svg_draws_a_park_and_its_walk():
    park = pathpairs.generate_park("small", seed=1)
    walk = pathpairs.solve_park(park)
    assert pathpairs.to_svg(park) == park._repr_svg_() != walk._repr_svg_()
    assert pathpairs.to_svg(park, walk) == pathpairs.to_svg(walk) == walk._repr_svg_()
    with pytest.raises(pathpairs.FormatError, match="for that park"):
        pathpairs.to_svg(pathpairs.generate_park("small", seed=2), walk)
