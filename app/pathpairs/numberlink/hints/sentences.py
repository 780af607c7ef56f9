"""The words of an explanation, as templates. Each sentence fits three lines of a phone.

`path {0}` is the path of pair 0, which a page may call by its colour.
`[this cell|the cell at row 1, column 2]` is what to say where a place can be pointed at, and where it cannot.
"""

import re
from collections.abc import Iterable, Sequence

from pathpairs.numberlink.geometry import Edge, Geometry
from pathpairs.numberlink.puzzle import Cell, cell_name

_FILLS, _KEEPS_CLEAR = "it fills every cell", "no path in it runs beside itself"
PREMISES: dict[str | None, str] = {
    None: "",
    "no-shortcut": "This board has just one solution, so no path runs beside itself: a shortcut makes two.",
    "untouching": f"This board has just one solution, and {_KEEPS_CLEAR}.",
    "filled": f"This board has just one solution, and {_FILLS}.",
    "clean": f"This board has just one solution: {_FILLS}, and {_KEEPS_CLEAR}.",
}
AFTER_FORCED_MOVES = "Forced moves elsewhere leave just this way."
NO_DEDUCTION = "Nothing simple forces a move here, so this one comes from a search."
UNFINISHABLE = "A search shows that the board cannot be finished from here."

_BY_TECHNIQUE = {
    "no-loops": "close a loop",
    "own-bridge": "make a path cross itself",
    "no-touching": "make a path run beside itself",
    "dead-end": "lead into a dead end",
}
_IN_BRIEF = {
    "boxed-in": "box a path in",
    "stranded": "strand a cell",
    "unreachable": "strand a cell",
    "isolated": "cut a path off",
    "cut-off": "cut a path off",
    "crossing": "make paths cross",
}


def recited(template: str, labels: Sequence[str]) -> str:
    """With rows, columns and labels, for a reader who has no board to look at."""
    return re.sub(r"\[[^|]*\|([^]]*)]", r"\1", template).format(*labels)


def path(pair: int | None, otherwise: str = "a path") -> str:
    return otherwise if pair is None else f"path {{{pair}}}"


def this(noun: str, cell: Cell) -> str:
    return f"[this {noun}|the {noun} at {cell_name(cell)}]"


def look(what: str, cell: Cell) -> str:
    """`what` is a path, or has its place in it."""
    return f"Look at {what}{_at(cell) if what.startswith('path') else ''}."


def one_way_out(subject: str, technique: str, goes_on: bool, is_on_bridge: bool) -> str:
    if is_on_bridge and technique not in _BY_TECHNIQUE:
        return _sentence(f"{subject} is on a bridge, and must keep to its lane")
    return _sentence(f"{subject} has one way out{' at each step' * goes_on}{_others(technique)}")


def two_ways(cell: str, technique: str) -> str:
    left = "two ways left" if technique in _BY_TECHNIQUE else "just two open neighbours"
    return _sentence(f"{cell} must be filled, and has {left}{_others(technique)}")


def lane(bridge: str, is_across: bool) -> str:
    return f"the lane {'over' if is_across else 'under'} {bridge}"


def lane_must_be_used(lane: str) -> str:
    return _sentence(f"{lane} must be filled, and a lane runs straight from one side to the other")


def inside_a_corner(cell: str) -> str:
    return _sentence(f"{cell} turns with the corner round it: joining that would make a path touch itself")


def corners_nest(corner: str) -> str:
    return _sentence(f"{corner} turns, and so does the cell inside each turn, or a path would touch itself")


def _others(technique: str) -> str:
    return (
        f". The others are blocked or would {_BY_TECHNIQUE[technique]}" if technique in _BY_TECHNIQUE else ""
    )


def trying(geometry: Geometry, edge: Edge, is_drawn: bool, pair: int | None) -> str:
    here, there = map(cell_name, edge)
    if not is_drawn:
        return f"leaving [the crossed-out edge|the edge from {here} to {there}] empty"
    return f"{'going' if pair is None else f'taking {path(pair)}'} {_way(geometry, edge)} from [here|{here}]"


def would(subject: str, has_moves: bool, ending: str) -> str:
    return _sentence(f"{subject} {_would(has_moves)} {ending}")


def several_tries(clashes: list[str], has_moves: bool) -> str:
    endings = _listed(dict.fromkeys(_IN_BRIEF[clash] for clash in clashes), "or")
    return f"{len(clashes)} other tries {_would(has_moves)} {endings}."


def outcome(clash: str, cells: tuple[Cell, ...], pairs: tuple[int, ...], is_lane: bool) -> str:
    """The end of a sentence that begins "Going left would…"."""
    at, place = _at(cells[0]), cell_name(cells[0])
    one, other, *_ = *map(path, pairs), "a segment", "a segment"
    if is_lane:
        stranded = f"strand a lane of [the marked bridge|the bridge at {place}]"
    elif len(cells) == 1:
        stranded = f"strand [the marked cell|the cell at {place}]"
    else:
        stranded = f"strand [the marked cells|{len(cells)} cells from {place} on]"
    return {
        "touch": f"make {one} run beside itself{at}",
        "loop": f"close a loop{at}",
        "own-bridge": f"make {one} cross itself{at}",
        "boxed-in": f"box {one} in{at}",
        "stranded": stranded,
        "unreachable": stranded,
        "isolated": f"cut [the marked segment|the segment at {place}] off from every pair",
        "cut-off": f"cut {one} off from its other end",
        "crossing": f"make {one} cross {other}",
    }[clash]


def leg(pair: int | None, goes_on: bool) -> str:
    if pair is None:
        return "Then these cells would have to be joined this way."
    return f"Then {path(pair)} would have to go {'on ' if goes_on else ''}this way."


def draw(
    geometry: Geometry, subject: str, edges: Sequence[Edge], is_forced: bool, has_neighbour: bool = False
) -> str:
    """A step, and any that follow it."""
    first = f"{subject} {'must' if is_forced else 'can'} go {_way(geometry, edges[0])}"
    first += f"[| to {cell_name(edges[0][1])}]"
    if len(edges) == 1:
        return _sentence(first)
    if has_neighbour:
        return _sentence(f"{first}. That forces its neighbour, and so on, step by step")
    return _sentence(f"{first}, and is then forced on for {_edges(len(edges) - 1)}")


def draw_through(cell: str, arms: Sequence[Cell], nested: int) -> str:
    between = f"[ like this|, between {_listed(map(cell_name, arms), 'and')}]"
    inside = "the cell inside it turns" if nested == 1 else f"the {nested} cells inside it turn"
    return f"A path must pass through {cell}{between}{f', and {inside} the same way' if nested else ''}."


def leaves_the_solution(subject: str, cell: Cell) -> str:
    return _sentence(f"{subject} leaves the only solution [here|at {cell_name(cell)}]. {_TOO_LONG}")


def mark_is_in_the_way(subject: str) -> str:
    return f"The only solution passes through {subject}. {_TOO_LONG}."


_TOO_LONG = "The reason is too long to follow"


def erase(subject: str, count: int, start: Cell, has_more: bool) -> str:
    part = f"[the crossed-out part|{_edges(count)}] of {subject}[|, from {cell_name(start)}]"
    return f"Take back {part}.{_more(has_more)}"


def mark(edge: Edge) -> str:
    return f"[this ×|the × between {cell_name(edge[0])} and {cell_name(edge[1])}]"


def unmark(edge: Edge, has_more: bool) -> str:
    return f"Remove {mark(edge)}.{_more(has_more)}"


def revealed(pair: int, is_unique: bool, was_right: bool, cut: Sequence[int | None]) -> str:
    """`cut` has the pairs that made way, and None for segments."""
    if was_right:
        return _sentence(f"{path(pair)} {'is already right' if is_unique else 'can stay as it is'}")
    shown = f"This is {path(pair)}." if is_unique else f"This is one way for {path(pair)} to go."
    return f"{shown} It cut {_listed((path(each, 'a segment') for each in cut), 'and')}." if cut else shown


def _edges(count: int) -> str:
    return "1 edge" if count == 1 else f"{count} edges"


def _at(cell: Cell) -> str:
    return f"[| at {cell_name(cell)}]"


def _way(geometry: Geometry, edge: Edge) -> str:
    return geometry.around(edge[0])[edge[1]].name + (" through the warp" if geometry.is_warp(*edge) else "")


def _more(has_more: bool) -> str:
    return " There is more to take back after that." if has_more else ""


def _would(has_moves: bool) -> str:
    return "would force moves that" if has_moves else "would"


def _listed(phrases: Iterable[str], joint: str) -> str:
    *some, last = phrases
    return f"{', '.join(some)} {joint} {last}" if some else last


def _sentence(words: str) -> str:
    """With a capital in both wordings, if it opens with a choice of them."""
    opening = r"^\[\w[^|]*\|\w|^\w"
    return (
        re.sub(
            opening, lambda found: re.sub(r"(?<![\w ])\w", lambda first: first[0].upper(), found[0]), words
        )
        + "."
    )
