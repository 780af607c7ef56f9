"""A hint, and its reason as sentences for a player."""

from pathpairs.numberlink.generate.ladder.grid import Grid
from pathpairs.numberlink.hints.explanation import Hint
from pathpairs.numberlink.hints.from_ends.forced_steps import Forced
from pathpairs.numberlink.hints.from_ends.halves import Halves, Lengths
from pathpairs.numberlink.hints.from_ends.visible_faults import Fault, fault_of_stretch
from pathpairs.numberlink.puzzle import Cell, Rules, cell_name

_DIRECTIONS = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}
_CLEAN_PREMISE = "A search shows the answer fills the board, with no path beside itself."
# In characters: what a small phone shows under the board.
_ROOM = 200
_IN_BRIEF = {
    "touch": ("bend a path beside itself",),
    "dead end": ("reach a dead end",),
    "boxed in": ("box a path in",),
    "stranded": ("strand a square",),
    "cut off": ("cut a pair off",),
    "clash or touch": ("clash", "bend a path beside itself"),
    "clash": ("clash",),
}


def step_hint(drawing: Halves, grid: Grid, forced: Forced, assumes_clean: bool = False) -> Hint:
    head, (step,) = drawing.halves[forced.half][-1], grid.listed(forced.step)
    label = drawing.puzzle.names[forced.half // 2]
    # A bare letter would read as a word: "So I must go left".
    subject = f"{_CLEAN_PREMISE} So path {label}" if assumes_clean else f"Path {label}"
    move = f"{_direction(head, step)} to {cell_name(step)}"
    if forced.why == "search":
        reason = f"No short deduction forces a step here. A search shows that path {label} can go {move}."
    elif forced.why == "only way out":
        reason = f"{subject} must go {move}: that is its only way out."
    elif forced.why == "two neighbours":
        reason = f"{subject} must go {move}: that square must be covered, and has just two open neighbours."
    else:
        reason = f"{subject} must go {move}. {_other_ways(drawing, grid, forced)}"
        if len(reason) > _ROOM:
            reason = f"{subject} must go {move}. {_other_ways_in_brief(forced)}"
    return Hint(
        "step",
        (head, step),
        reason,
        forced.half // 2,
        tuple(grid.listed(forced.because)),
        "search" if assumes_clean or forced.why == "search" else "deduction",
    )


def retract_hint(
    drawing: Halves, grid: Grid, rules: Rules, keep: Lengths, fault: Fault | None, is_dead: bool
) -> Hint:
    """One path at a time, the longest stretch first. `is_dead` is false if no search could settle that."""
    lost = [length - kept for length, kept in zip(drawing.lengths, keep, strict=True)]
    half = lost.index(max(lost))
    path, label = drawing.halves[half], drawing.puzzle.names[half // 2]
    squares = "1 square" if lost[half] == 1 else f"{lost[half]} squares"
    advice = f"Take path {label} back {squares}, to {cell_name(path[keep[half] - 1])}."
    subject = "The paths as drawn"
    if fault and fault.pair not in (None, half // 2):
        # Naming that path would blame it, while this one is crossed out.
        fault, is_dead = fault_of_stretch(drawing, grid, rules, half, keep), True
        if fault and fault.pair != half // 2:
            subject = f"As drawn, path {label} would"
    if fault:
        reason = f"{subject} {_outcome(drawing, grid, fault, only=half // 2)}. {advice}"
    elif is_dead:
        reason = f"A search shows that the board cannot be finished from here. {advice}"
    else:
        reason = "The search ran out of time, so this may yet be finishable. "
        reason += f"{advice} That leads towards a known answer."
    if sum(lost) > lost[half]:
        reason += " There is more to take back after that."
    because = tuple(grid.listed(fault.cells)) if fault else ()
    return Hint("retract", path[keep[half] :], reason, half // 2, because, "deduction" if fault else "search")


def _other_ways(drawing: Halves, grid: Grid, forced: Forced) -> str:
    head = drawing.halves[forced.half][-1]
    ways_to: dict[str, list[str]] = {}
    for way, fault in forced.refuted:
        ways_to.setdefault(_outcome(drawing, grid, fault), []).append(_direction(head, grid.listed(way)[0]))
    would = _would(forced)
    return " ".join(f"Going {' or '.join(ways)} {would} {outcome}." for outcome, ways in ways_to.items())


def _other_ways_in_brief(forced: Forced) -> str:
    """The highlighted cells still show where."""
    *some, last = dict.fromkeys(outcome for _, fault in forced.refuted for outcome in _IN_BRIEF[fault.kind])
    outcomes = f"{', '.join(some)} or {last}" if some else last
    return f"Any other way {_would(forced)} {outcomes}."


def _would(forced: Forced) -> str:
    return "would force moves that" if forced.why == "look-ahead" else "would"


def _outcome(drawing: Halves, grid: Grid, fault: Fault, only: int | None = None) -> str:
    """The end of a sentence that begins "Going left would…". With `only`, no other pair is named."""
    path = "" if fault.pair is None else f"path {drawing.puzzle.names[fault.pair]}"
    if path and only not in (None, fault.pair):
        path = "another path"
    cells = grid.listed(fault.cells)
    place = cell_name(cells[0])
    squares = f"the square at {place}" if len(cells) == 1 else f"{len(cells)} squares around {place}"
    return {
        "touch": f"make {path} run beside itself",
        "dead end": f"lead {path} into a dead end" if path else f"reach a dead end at {place}",
        "boxed in": f"leave {path} no way out at {place}",
        "stranded": f"strand {squares}",
        "cut off": f"cut {path} off from its other end",
        "clash or touch": f"clash, or bend a path beside itself, at {place}",
        "clash": f"clash at {place}",
    }[fault.kind]


def _direction(here: Cell, there: Cell) -> str:
    return _DIRECTIONS[there[0] - here[0], there[1] - here[1]]
