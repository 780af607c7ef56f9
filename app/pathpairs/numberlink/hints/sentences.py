"""The words of an explanation. Each sentence fits three lines of a phone, with `{0}` for a label."""

from collections.abc import Callable, Iterable

from pathpairs.numberlink.geometry import Edge, Geometry
from pathpairs.numberlink.hints.explanation import Premise
from pathpairs.numberlink.puzzle import Cell, cell_name

PREMISES: dict[Premise | None, str] = {
    None: "",
    "no-shortcut": (
        "The solution is proved unique, so no path runs beside itself: a shortcut would make another."
    ),
    "untouching": "The solution is proved unique, and no path in it runs beside itself.",
    "filled": "The solution is proved unique, and it fills every cell.",
    "clean": "The solution is proved unique: it fills every cell, and no path runs beside itself.",
}
NESTED_CORNER = (
    "This cell cannot join the corner round it, or a path would touch itself. So it turns the same way."
)
AFTER_FORCED_MOVES = "Forced moves elsewhere leave no other way."
NO_DEDUCTION = "No short deduction forces an edge here, so this one comes from a search."
UNFINISHABLE = "A search shows that the board cannot be finished from here."

_IN_BRIEF = {
    "touch": "make a path run beside itself",
    "loop": "close a loop",
    "own-bridge": "make a path cross itself",
    "dead-end": "reach a dead end",
    "boxed-in": "box a path in",
    "stranded": "strand a cell",
    "unreachable": "strand a cell",
    "isolated": "cut a path off",
    "cut-off": "cut a path off",
    "crossing": "make paths cross",
}


def path(pair: int | None, otherwise: str = "a path") -> str:
    return otherwise if pair is None else f"path {{{pair}}}"


def look(what: str, cell: Cell) -> str:
    return f"Look at {what} at {cell_name(cell)}."


def counting_exits(subject: str | None, objection: str | None) -> str:
    """`subject` is the path or segment that needs a way out, or None for an empty cell."""
    if subject is None and objection is None:
        return "This cell must be filled, and has just two open neighbours."
    left = (
        f"{subject} can leave by just one side"
        if subject
        else "This cell must be filled, and has two ways left"
    )
    others = f": any other is blocked or would {_IN_BRIEF[objection]}" if objection else ""
    return _sentence(left + others)


def one_try(geometry: Geometry, edge: Edge, is_drawn: bool, has_moves: bool, ending: str) -> str:
    going = f"going {geometry.around(edge[0])[edge[1]].name} from {cell_name(edge[0])}"
    return _sentence(f"{'' if is_drawn else 'not '}{going} {_would(has_moves)} {ending}")


def several_tries(clashes: list[str], has_moves: bool) -> str:
    endings = _either(dict.fromkeys(_IN_BRIEF[clash] for clash in clashes))
    return f"{len(clashes)} other tries {_would(has_moves)} {endings}."


def as_drawn(subject: str, has_moves: bool, ending: str) -> str:
    return _sentence(f"{subject} {_would(has_moves)} {ending}")


def without_blaming(blamed: int | None) -> Callable[[int], str]:
    """Names for the paths in a sentence about a mistake, where a second label would read as the culprit."""
    return lambda pair: "it" if pair == blamed else "a path" if blamed is None else "another path"


def outcome(clash: str, cells: tuple[Cell, ...], pairs: tuple[int, ...], name: Callable[[int], str]) -> str:
    """The end of a sentence that begins "Going left would…"."""
    place = cell_name(cells[0])
    one, other, *_ = *map(name, pairs), "a path", "a path"
    stranded = (
        f"strand the cell at {place}" if len(cells) == 1 else f"strand {len(cells)} cells from {place} on"
    )
    return {
        "touch": f"make {one} run beside itself at {place}",
        "loop": f"close a loop at {place}",
        "own-bridge": f"make {one} cross itself at {place}",
        "boxed-in": f"leave {one} no way out at {place}",
        "stranded": stranded,
        "unreachable": stranded,
        "isolated": f"leave no pair able to use {place}",
        "cut-off": f"cut {one} off from its other end",
        "crossing": f"make {one} cross {other}" if "{" in one else "make two paths cross",
    }[clash]


def draw(geometry: Geometry, edge: Edge, pair: int | None, is_forced: bool) -> str:
    here, there = edge
    start = "" if pair is not None else f" from {cell_name(here)}"
    way = geometry.around(here)[there].name + (" through the warp" if geometry.is_warp(here, there) else "")
    return _sentence(f"{path(pair)} {'must' if is_forced else 'can'} go {way}{start} to {cell_name(there)}")


def erase(subject: str, count: int, start: Cell, has_more: bool) -> str:
    edges = "1 edge" if count == 1 else f"{count} edges"
    return f"Take back {edges} of {subject}, from {cell_name(start)}.{_more(has_more)}"


def unmark(edge: Edge, has_more: bool) -> str:
    return f"Remove the × between {cell_name(edge[0])} and {cell_name(edge[1])}.{_more(has_more)}"


def revealed(pair: int, is_unique: bool) -> str:
    return f"This is {path(pair)}." if is_unique else f"This is one way for {path(pair)} to go."


def _more(has_more: bool) -> str:
    return " There is more to take back after that." if has_more else ""


def _would(has_moves: bool) -> str:
    return "would force moves that" if has_moves else "would"


def _either(phrases: Iterable[str]) -> str:
    *some, last = phrases
    return f"{', '.join(some)} or {last}" if some else last


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."
