"""Pair the ends by likeness of colour and glyph. No palette or font is needed."""

from collections.abc import Iterator
from colorsys import rgb_to_hsv
from dataclasses import dataclass, replace
from itertools import combinations
from math import dist, sqrt
from typing import TypeAlias

from pathpairs.numberlink.photo.contents import Contents
from pathpairs.numberlink.photo.ends import End
from pathpairs.numberlink.photo.pixels import chroma, quantile
from pathpairs.numberlink.puzzle import Cell, Pair
from pathpairs.support.steps import Steps

_Costs: TypeAlias = dict[Pair, float]

# A cost of 1 is about the most by which two pictures of one thing differ.
_COLOUR_UNIT = 55
_GLYPH_UNIT = 0.14
_MANY_ENDS = 70


@dataclass(frozen=True)
class Swap:
    """Two pairs whose ends might be shared out the other way."""

    old: tuple[Pair, Pair]
    new: tuple[Pair, Pair]


@dataclass(frozen=True)
class Pairing:
    pairs: tuple[Pair, ...]
    unpaired: tuple[Cell, ...]
    unlike: dict[Pair, float]
    """Pairs whose ends differ more than the others do, and by how much: over 1 is a lot."""
    swaps: tuple[Swap, ...]
    """The likeliest first."""

    @property
    def is_plain(self) -> bool:
        return not (self.unpaired or self.unlike or self.swaps)

    def after(self, swap: Swap) -> tuple[Pair, ...]:
        return tuple(sorted({*self.pairs, *swap.new} - set(swap.old)))


def is_coloured(ends: dict[Cell, End]) -> bool:
    """Paper under a lamp has a colour too, but the same one all over."""
    tints = [(red - green, green - blue) for red, green, blue in (end.colour for end in ends.values())]
    return any(dist(tint, tints[0]) > 45 for tint in tints)


def pair_up(contents: Contents) -> Steps[Pairing]:
    """Colour alone decides when it can, since a glyph may be a tick or a step count."""
    ends = contents.ends
    has_glyphs = sum(end.glyph is not None for end in ends.values()) > 0.7 * len(ends)
    if has_glyphs and len(ends) > _MANY_ENDS and not (yield from _seem_paired(list(ends.values()))):
        return Pairing((), tuple(ends), {}, ())
    if not has_glyphs or is_coloured(ends):
        pairing = yield from _pair(contents, 1, 0)
        if not has_glyphs or pairing.is_plain:
            return pairing
    # A pencil, unlike an app, will join two ends that are no pair.
    elif contents.joined and (pairing := (yield from _pair(replace(contents, joined=()), 0, 1))).is_plain:
        return pairing
    return (yield from _pair(contents, 0.6 * is_coloured(ends), 1))


def _seem_paired(ends: list[End]) -> Steps[bool]:
    """A trial on a few ends, which spares comparing every two marks of something that is no puzzle."""
    sample, matched = ends[:: len(ends) // 10], 0
    for end in sample:
        matched += (
            0 < sum(_glyph_cost(end, other) < 0.8 for other in ends if other is not end) < len(ends) / 4
        )
        yield
    return matched > len(sample) / 2


def _pair(contents: Contents, by_colour: float, by_glyph: float) -> Steps[Pairing]:
    ends = contents.ends
    joined = [(a, b) for a, b in contents.joined if by_colour * _colour_cost(ends[a], ends[b]) < 1.5]
    free = sorted(ends.keys() - {end for pair in joined for end in pair})
    costs: _Costs = {}
    for count, (a, b) in enumerate(combinations(free, 2)):
        costs[a, b] = by_colour * _colour_cost(ends[a], ends[b])
        costs[a, b] += by_glyph and _glyph_cost(ends[a], ends[b])
        if count % 32 == 0:
            yield
    pairs = yield from _cheapest(costs)
    usual = quantile(costs[pair] for pair in pairs)
    pairs = [
        pair
        for pair in pairs
        if costs[pair] < 1.8 or (not by_glyph and _share_hue(*map(ends.__getitem__, pair)))
    ]
    swaps = []
    for count, old in enumerate(combinations(pairs, 2)):
        present = costs[old[0]] + costs[old[1]]
        for new in _exchanges(*old):
            if (cost := costs[new[0]] + costs[new[1]]) < 1.6 * present + 0.25:
                swaps.append((cost - present, Swap(old, new)))
        if count % 256 == 0:
            yield
    return Pairing(
        tuple(sorted(joined + pairs)),
        tuple(sorted(set(free).difference(*pairs))),
        {pair: costs[pair] for pair in pairs if costs[pair] > min(1, 0.45 + 4 * usual)},
        tuple(swap for _, swap in sorted(swaps, key=lambda entry: entry[0])),
    )


def _cheapest(costs: _Costs) -> Steps[list[Pair]]:
    """Nearest first, and then exchanges for as long as they help."""
    pairs: list[Pair] = []
    taken: set[Cell] = set()
    for pair in sorted(costs, key=costs.__getitem__):
        if taken.isdisjoint(pair):
            taken.update(pair)
            pairs.append(pair)
    has_improved = True
    while has_improved:
        has_improved = False
        for one in range(len(pairs)):
            for other in range(one):
                for new in _exchanges(pairs[one], pairs[other]):
                    if costs[new[0]] + costs[new[1]] < costs[pairs[one]] + costs[pairs[other]] - 1e-9:
                        pairs[one], pairs[other] = new
                        has_improved = True
            yield
    return pairs


def _exchanges(one: Pair, other: Pair) -> Iterator[tuple[Pair, Pair]]:
    a, b = one
    for c, d in (other, other[::-1]):
        yield (min(a, c), max(a, c)), (min(b, d), max(b, d))


def _colour_cost(a: End, b: End) -> float:
    """Uneven light scales a colour. Paper shows by how much; otherwise part of a difference is excused."""
    ratios = [1, ((sum(b.colour) + 1) / (sum(a.colour) + 1)) ** 0.35]
    if a.light and b.light:
        ratios[1] = b.light / a.light
    scaled = (
        ([level * root for level in a.colour], [level / root for level in b.colour])
        for root in map(sqrt, ratios)
    )
    return min(dist(*colours) for colours in scaled) / _COLOUR_UNIT


def _glyph_cost(a: End, b: End) -> float:
    if a.glyph and b.glyph:
        return a.glyph.unlikeness(b.glyph) / _GLYPH_UNIT
    return 0 if a.glyph is b.glyph else 2


def _share_hue(a: End, b: End) -> bool:
    """Glare and shadow change a colour's strength, but leave its hue."""
    gap = abs(rgb_to_hsv(*a.colour)[0] - rgb_to_hsv(*b.colour)[0])
    weaker, stronger = sorted((chroma(a.colour), chroma(b.colour)))
    return stronger < 40 or (min(gap, 1 - gap) < 0.07 and weaker > 25)
