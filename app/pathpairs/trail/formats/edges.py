"""What every reader gives, and the park that it makes."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from pathpairs.errors import FormatError, printable
from pathpairs.trail.formats.lines import Line, check_paths
from pathpairs.trail.layout import on_a_circle
from pathpairs.trail.park import Park
from pathpairs.trail.park_fields import check_name, tidy_name

EXAMPLE = 'Put two names on each line, such as "A B" or "New York - Boston".'
NUMBER = re.compile(r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?")

_AMOUNT = re.compile(r"([-+]?[\d.,][\d.,\s']*+(?:[eE][-+]?\d++)?) ?([^\W\d_]{0,10}+)")
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2},\d{3}")
_GROUPED = re.compile(r"\d{1,3}(?>(?:,\d{3})+)(?:\.\d++)?|\d{1,3}(?>(?:\.\d{3})+),\d++")


class Edge(NamedTuple):
    a: str
    b: str
    is_one_way: bool = False
    length: float | None = None


@dataclass
class Edges:
    found: list[Edge] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Whatever was dropped or guessed."""
    _unit: str = ""

    def add(self, a: str, b: str, is_one_way: bool = False, length: float | None = None) -> None:
        check_name(max(a, b, key=len))
        self.found.append(Edge(tidy_name(a), tidy_name(b), is_one_way, length))
        check_paths(len(self.found))

    def names(self) -> list[str]:
        """Numbers and single letters are sorted, so that post 0 is "0" or "A". Words stay as they came."""
        names = list(dict.fromkeys(name for edge in self.found for name in edge[:2]))
        if all(name.isdecimal() or len(name) == 1 for name in names):
            names.sort(key=lambda name: (len(name), name))
        return names

    def length(self, written: str, where: Line | str) -> float | None:
        """`12`, `2.5`, `2,5` or `30 m`. None if nothing is written."""
        if not (written := written.strip()):
            return None
        amount = _AMOUNT.fullmatch(written)
        digits, unit = (re.sub(r"[\s']", "", amount[1]), amount[2].lower()) if amount else ("", "")
        if _THOUSANDS_OR_DECIMALS.fullmatch(digits):
            choices = f"{digits.replace(',', '')} or {digits.replace(',', '.')}"
            raise FormatError(
                f"{where} has the length {digits}, which could be {choices}. Write one of those."
            )
        if _GROUPED.fullmatch(digits):
            digits = digits.replace(re.split(r"\d+", digits)[1], "")
        digits = digits.replace(",", ".")
        if not NUMBER.fullmatch(digits) or not 0 <= float(digits) < 1e100:
            raise FormatError(f"{where} has the length {written[:20]!r}. A length is a number, 0 or more.")
        if unit and self._unit not in ("", unit):
            raise FormatError(
                f"{where} gives a length in {unit}, and others are in {self._unit}. Use one unit."
            )
        self._unit = unit or self._unit
        return int(number) if (number := float(digits)).is_integer() else number


@dataclass(frozen=True)
class ParkReading:
    park: Park
    notes: tuple[str, ...] = ()
    """Whatever was dropped or guessed."""
    is_placed: bool = True
    """False while the posts only stand on a circle, to be laid out if anybody is to see them."""
    identity: dict[str, object] = field(default_factory=dict, compare=False)
    """The `id` and `name` that its answer repeats."""


def is_amount(written: str) -> bool:
    return bool(_AMOUNT.fullmatch(written.strip())) and any(map(str.isdecimal, written))


def park_of(edges: Edges) -> ParkReading:
    found, names = edges.found, edges.names()
    if not found:
        raise FormatError(f"There is no park to read. {EXAMPLE}")
    post_of = {name: post for post, name in enumerate(names)}
    is_measured = any(edge.length is not None for edge in found)
    park = Park(
        on_a_circle(len(names)),
        tuple((post_of[edge.a], post_of[edge.b]) for edge in found),
        tuple(names),
        tuple(path for path, edge in enumerate(found) if edge.is_one_way),
        tuple(1 if edge.length is None else edge.length for edge in found) if is_measured else (),
    )
    notes = dict.fromkeys(map(printable, [*edges.notes, *_doubts(found, names)]))
    return ParkReading(park, tuple(notes), is_placed=False)


def _doubts(found: list[Edge], names: list[str]) -> list[str]:
    doubts = []
    spellings: dict[str, str] = {}
    for name in names:
        if (first := spellings.setdefault(name.casefold(), name)) != name:
            doubts.append(f'"{first}" and "{name}" are read as different posts.')
            break
    counts = Counter(edge[:2] for edge in found if edge.a != edge.b and not edge.is_one_way)
    if len(counts) > 2 and all(counts[b, a] == count for (a, b), count in counts.items()):
        doubts.append("Every path is listed in both directions, and so is read as two. List each one once.")
    if 0 < len(bare := [edge for edge in found if edge.length is None]) < len(found):
        doubts.append(f"A path with no length, such as {bare[0].a} - {bare[0].b}, is taken to be 1 long.")
    return doubts
