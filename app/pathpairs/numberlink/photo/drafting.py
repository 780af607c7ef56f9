"""Read one board whose place is known, and say what is doubtful about it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

from pathpairs.numberlink.photo.candidates import Candidate, candidates
from pathpairs.numberlink.photo.characters import read_labels
from pathpairs.numberlink.photo.contents import Contents, find_contents
from pathpairs.numberlink.photo.draft import Draft, UnreadablePictureError
from pathpairs.numberlink.photo.judging import Judge, Support
from pathpairs.numberlink.photo.layout import Layout
from pathpairs.numberlink.photo.pairing import Pairing, is_coloured, pair_up
from pathpairs.numberlink.photo.pixels import Picture
from pathpairs.numberlink.photo.tracing import drawn_paths
from pathpairs.numberlink.puzzle import MAX_SIDE, Cell, Puzzle, cell_name
from pathpairs.support.steps import Steps

_Doubt: TypeAlias = tuple[str, Iterable[Cell]]

_SOLVER_NOTES = {
    Support.NONE: "As read, the puzzle has no solution. It may be misread, or a variant with warps.",
    Support.UNDECIDED: "The solver could not confirm this reading in the time that it had.",
    Support.MULTIPLE: "As read, the puzzle has more than one solution, so something may have been missed.",
}
_NO_PAIRS = "The picture has a grid, but no ends that match in pairs."


def draft_board(picture: Picture, layout: Layout, judge: Judge, is_placed: bool) -> Steps[Draft]:
    """A board that a person has placed is not refused for being cut off or covered."""
    if max(layout.width, layout.height) > MAX_SIDE:
        raise UnreadablePictureError("no-pairs", f"The grid has over {MAX_SIDE} cells a side.", layout)
    contents = yield from find_contents(picture, layout)
    pairing = yield from pair_up(contents)
    if not is_placed:
        _refuse_at_sight(layout, contents, pairing)
    puzzle, support, doubts, labels = None, Support.NONE, list(_evident_doubts(pairing)), None
    if pairing.pairs:
        readings = candidates(layout, contents, pairing)
        if pairing.unpaired:
            puzzle = next(readings).puzzle
        else:
            chosen, support = yield from judge.choose(readings)
            puzzle = chosen[0].puzzle
            doubts += _solver_doubts(chosen, support, layout, pairing)
        # The table or the bezel beside a board can pass for a row of holes.
        board = layout if is_placed or layout.is_hex else layout.cropped(list(puzzle.cells()))
        if len(board.frames) < len(layout.frames):
            return (yield from draft_board(picture, board, judge, is_placed))
        doubts += _unexplained(puzzle, support, layout, contents)
    if not is_placed and support < Support.UNIQUE:
        _refuse_if_hopeless(puzzle, support, layout, contents, pairing)
    if puzzle:
        glyphs = [[glyph for end in pair if (glyph := contents.ends[end].glyph)] for pair in puzzle.pairs]
        if all(glyphs) and (labels := (yield from read_labels(glyphs))):
            puzzle = _labelled(puzzle, labels)
    colours = {cell: end.colour for cell, end in contents.ends.items()} if is_coloured(contents.ends) else {}
    doubtful = tuple(sorted({cell for _, cells in doubts for cell in cells}))
    notes = tuple(note for note, _ in doubts)
    drawn = drawn_paths(puzzle, contents.links) if puzzle else ()
    return Draft(layout, puzzle, drawn, colours, pairing.unpaired, doubtful, notes, bool(labels), support)


def _labelled(puzzle: Puzzle, labels: Sequence[str]) -> Puzzle:
    ordered = sorted(zip(labels, puzzle.pairs, strict=True), key=lambda entry: (len(entry[0]), entry[0]))
    return replace(
        puzzle, pairs=tuple(pair for _, pair in ordered), labels=tuple(label for label, _ in ordered)
    )


def _evident_doubts(pairing: Pairing) -> Iterator[_Doubt]:
    if pairing.unpaired:
        yield f"No partner was found for the end at {_named(pairing.unpaired)}.", pairing.unpaired
    elif not pairing.pairs:
        yield "No ends were found on the board.", ()


def _solver_doubts(
    chosen: list[Candidate], support: Support, layout: Layout, pairing: Pairing
) -> Iterator[_Doubt]:
    best, *rivals = chosen
    for pair, cost in sorted(pairing.unlike.items(), key=lambda entry: -entry[1])[:3]:
        # Where a board may be cut off, the last two ends may each have lost a partner.
        if pair in best.puzzle.pairs and (support < Support.UNIQUE or (cost > 1 and layout.reaches_edge)):
            yield f"The ends at {_named(pair)} were paired, but do not look quite alike.", pair
    if best.caveat:
        yield best.caveat, best.cells
    if rivals:
        cells = sorted(_features(best.puzzle) ^ _features(rivals[0].puzzle))
        unsettled = sorted({cell for feature in cells for cell in feature})
        yield f"The picture can be read in more than one way, at {_named(unsettled)}.", unsettled
    if support < Support.UNIQUE:
        close = [end for swap in pairing.swaps[:3] for pair in swap.old for end in pair]
        yield _SOLVER_NOTES[support], [*close, *(cell for wall in layout.faint_walls for cell in wall)]
    unread = set(layout.warps).difference(best.puzzle.warps)
    if any(set(best.puzzle.holes).isdisjoint(warp) for warp in unread) and not best.caveat:
        yield "The outline has gaps, so this may be a variant with warps that could not be read.", ()


def _features(puzzle: Puzzle) -> set[tuple[Cell, ...]]:
    return {*puzzle.pairs, *puzzle.walls, *puzzle.warps, *((cell,) for cell in puzzle.holes + puzzle.bridges)}


def _unexplained(puzzle: Puzzle, support: Support, layout: Layout, contents: Contents) -> Iterator[_Doubt]:
    """One stray mark, such as a pointer, cannot hide a pair, but it may be a wall that was missed."""
    strange = sorted(contents.strange.difference(puzzle.holes, puzzle.bridges))
    if len(puzzle.pairs) < 2 or min(layout.width, layout.height) < 3:
        yield "So small a board may be only a part of the puzzle.", ()
    if layout.is_guessed:
        yield "No grid lines could be made out, so the size of the board is a guess.", ()
    if layout.open_sides or layout.runs_on or contents.has_ends_beyond:
        yield "The board may be larger than the part that was read.", ()
    elif layout.unbounded_sides:
        where = " and the ".join(layout.unbounded_sides)
        yield f"The grid runs on or has no frame at the {where}, so the board may be larger.", ()
    if len(strange) > (support == Support.UNIQUE and not puzzle.walls):
        yield f"The mark at {_named(strange)} is not an end or a path. It may be a bridge.", strange
    if len(adrift := sorted(contents.adrift.difference(puzzle.holes))) > 1 and not (
        puzzle.bridges or puzzle.warps
    ):
        yield f"The path at {_named(adrift)} has no ends, so a pair may have been missed.", adrift
    hidden = _hidden(puzzle, layout, contents)
    missing = Counter(cell for side in layout.undrawn for cell in side)
    is_much = len(hidden) > 0.3 * len(layout.frames) or sum(missing[cell] >= 3 for cell in hidden) >= 2
    if hidden and (is_much or support < Support.UNIQUE):
        yield f"The grid cannot be seen at {_named(hidden)}.", hidden


def _hidden(puzzle: Puzzle | None, layout: Layout, contents: Contents) -> list[Cell]:
    """Cells that lack lines, with no outline or fill to account for it."""
    blocked = contents.filled | (set(puzzle.holes) if puzzle and layout.walls else set())
    return sorted({cell for side in layout.undrawn if blocked.isdisjoint(side) for cell in side})


def _refuse_at_sight(layout: Layout, contents: Contents, pairing: Pairing) -> None:
    is_text = all(end.glyph for end in contents.ends.values())
    if len(contents.ends) < 2 or (is_text and pairing.unpaired and _is_mostly_unsure(contents, pairing)):
        raise UnreadablePictureError("no-pairs", _NO_PAIRS, layout)
    if layout.cut_sides:
        where = " and the ".join(layout.cut_sides)
        raise UnreadablePictureError(
            "cut-off", f"The board is cut off at the {where}. Use a picture of all of it.", layout
        )


def _refuse_if_hopeless(
    puzzle: Puzzle | None, support: Support, layout: Layout, contents: Contents, pairing: Pairing
) -> None:
    is_broken = bool(pairing.unpaired) or support == Support.NONE
    hidden = len(_hidden(puzzle, layout, contents))
    if hidden >= (3 if is_broken else 0.15 * len(layout.frames)) and not layout.is_hex:
        raise UnreadablePictureError("covered", "Part of the board is covered, or too faint to see.", layout)
    is_short_of_ends = len(pairing.unpaired) > len(contents.strange)
    if (is_short_of_ends and layout.reaches_edge) or (is_broken and layout.is_lopsided):
        fault = "Some ends have no partner" if pairing.unpaired else "What can be seen has no solution"
        message = f"{fault}, so the board seems to be cut off. Use a picture of all of it."
        raise UnreadablePictureError("cut-off", message, layout)
    if not puzzle or len(puzzle.pairs) < 2 or (is_broken and _is_mostly_unsure(contents, pairing)):
        raise UnreadablePictureError("no-pairs", _NO_PAIRS, layout)


def _is_mostly_unsure(contents: Contents, pairing: Pairing) -> bool:
    unsure = {*pairing.unpaired, *(end for pair in pairing.unlike for end in pair)}
    unsure.update(end for swap in pairing.swaps for pair in swap.old for end in pair)
    return len(unsure) > 0.6 * len(contents.ends)


def _named(cells: Sequence[Cell]) -> str:
    more = f" and {len(cells) - 4} more" if len(cells) > 4 else ""
    return "; ".join(map(cell_name, cells[:4])) + more
