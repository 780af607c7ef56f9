"""Tell which number or capital letter a glyph is, by comparing it with plain pen strokes."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import floor
from string import ascii_uppercase, digits

from pathpairs.numberlink.photo.glyphs import Glyph, Ink, parts_along
from pathpairs.numberlink.photo.pixels import quantile
from pathpairs.support.steps import Steps

# A stroke is a run of points, each an x from 0 to 6 and a y from 0 to 8. Bars part a character's forms.
_STROKES = {
    "0": "3011030517385765635130",
    "1": "113038|113038 0868|3038|023038|113038 1858",
    "2": "011030506263080868|021130516263450868",
    "3": "0120405161625334 2434556667482807|006033546657381807",
    "4": "48400666|5850400666",
    "5": "60100423436566482807",
    "6": "5030110306173857666553331405",
    "7": "006028|01006038",
    "8": "301001021334556667583818070615345362615030",
    "9": "1838576562513011020315355463",
    "A": "083068 1555",
    "B": "08004051534404 445566574808",
    "C": "61402011030517284867",
    "D": "003051636557380800",
    "E": "60000868 0454",
    "F": "600008 0454",
    "G": "614020110305172848676434",
    "H": "0008 6068 0464",
    "I": "3038|3038 1050 1858",
    "J": "505647280706|40473818",
    "K": "0008 600468|0008 6005 2368",
    "L": "000868",
    "M": "0800366068",
    "N": "08006860",
    "O": "20110305172848576563514020",
    "P": "08004061634404",
    "Q": "20110305172747566563514020 3568",
    "R": "08004051533404 344568",
    "S": "614020010213556667482807",
    "T": "0060 3038",
    "U": "0006172848576660",
    "V": "003860",
    "W": "0018315860",
    "X": "0068 6008",
    "Y": "003460 3438",
    "Z": "00600868",
}
_WIDTHS = dict.fromkeys(digits + "EFJL", 0.8) | dict.fromkeys("MOQ", 1.2) | {"W": 1.6}
_UNKNOWN = 9.0
_USUAL_FIT, _WORST_FIT = 0.3, 0.55


def read_labels(pairs: Sequence[Sequence[Glyph]]) -> Steps[tuple[str, ...] | None]:
    """A label for each pair, or None unless all are certain.

    Labels nearly always count up from 1, 0 or A, and that settles the shapes that are close.
    """
    count = len(pairs)
    fits = []
    for glyphs in pairs:
        fits.append([list(map(_fits, parts)) for glyph in glyphs for parts in _splits(glyph)])
        yield
    names = [*map(str, range(max(100, count + 1))), *ascii_uppercase]
    costs = []
    for ends in fits:
        costs.append({name: min(_cost(name, parts) for parts in ends) for name in names})
        yield
    runs = [names[1 : count + 1], names[:count], *[list(ascii_uppercase[:count])] * (count <= 26)]
    labels = min(
        (_share_out(run, costs) for run in runs), key=lambda run: sum(map(dict.__getitem__, costs, run))
    )
    is_writing = quantile(map(dict.__getitem__, costs, labels)) < _USUAL_FIT
    if is_writing and all(
        cost[label] < min(_WORST_FIT, min(cost.values()) + 0.14)
        for cost, label in zip(costs, labels, strict=True)
    ):
        return labels
    for alphabet in (names[:-26], names[-26:]):
        ranks = [sorted((cost[name], name) for name in alphabet)[:2] for cost in costs]
        labels = tuple(best[1] for best, _ in ranks)
        if len(set(labels)) == count and all(best[0] < min(0.2, second[0] - 0.08) for best, second in ranks):
            return labels
    return None


def _share_out(names: list[str], costs: list[dict[str, float]]) -> tuple[str, ...]:
    labels: dict[int, str] = {}
    free = set(names)
    for _, pair, name in sorted(
        (cost[name], pair, name) for pair, cost in enumerate(costs) for name in names
    ):
        if pair not in labels and name in free:
            labels[pair] = name
            free.remove(name)
    return tuple(labels[pair] for pair in range(len(costs)))


def _cost(name: str, parts: list[dict[str, float]]) -> float:
    return sum(map(dict.__getitem__, parts, name)) / len(name) if len(name) == len(parts) else _UNKNOWN


def _fits(glyph: Glyph) -> dict[str, float]:
    return {name: min(glyph.unlikeness(form, 0.15) for form in _forms(name)) for name in _STROKES}


def _splits(glyph: Glyph) -> list[list[Glyph]]:
    """Into characters, at the columns that have next to no ink. Blur may have joined two in a wide glyph."""
    parts = [part for part in parts_along(0, glyph.ink, 0.06) if len(part) > 0.12 * len(glyph.ink)]
    if len(parts) > 1:
        return [list(map(Glyph, parts))]
    middle, _, wide, high = glyph.moments
    if wide < 0.85 * high:
        return [[glyph]]
    cuts = range(floor(middle - 0.6 * wide), floor(middle + 0.3 * wide) + 1)
    cut = min(cuts, key=lambda cut: sum(weight for x, _, weight in glyph.ink if floor(x) == cut)) + 0.5
    halves = [[sample for sample in glyph.ink if (sample[0] > cut) == side] for side in (False, True)]
    return [[glyph], list(map(Glyph, halves))] if all(halves) else [[glyph]]


@cache
def _forms(name: str) -> list[Glyph]:
    return [_drawn(form, _WIDTHS.get(name, 1)) for form in _STROKES[name].split("|")]


def _drawn(form: str, width: float) -> Glyph:
    inked: set[tuple[int, int]] = set()
    for stroke in form.split():
        points = [3 * complex(int(x) * width, int(y)) for x, y in zip(stroke[::2], stroke[1::2], strict=True)]
        for start, end in pairwise(points):
            count = int(abs(end - start)) + 1
            for point in (start + (end - start) * n / count for n in range(count + 1)):
                x, y = round(point.real), round(point.imag)
                inked.update((x + dx, y + dy) for dx in (-1, 0, 1, 2) for dy in (-1, 0, 1))
    ink: Ink = [(x, y, 1) for x, y in inked]
    return Glyph(ink)
