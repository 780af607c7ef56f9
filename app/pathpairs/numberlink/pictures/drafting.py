"""Read one board whose place is known, and say what is doubtful about it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

from pathpairs.numberlink.pictures.candidates import Candidate, candidates
from pathpairs.numberlink.pictures.characters import read_labels
from pathpairs.numberlink.pictures.draft import Draft, UnreadablePictureError
from pathpairs.numberlink.pictures.ends import Contents, find_contents
from pathpairs.numberlink.pictures.judging import Judge, Support
from pathpairs.numberlink.pictures.layout import Layout
from pathpairs.numberlink.pictures.pairing import Pairing, is_coloured, pair_up
from pathpairs.numberlink.pictures.pixels import Picture
from pathpairs.numberlink.puzzle import MAX_SIDE, Cell, Puzzle, cell_name
from pathpairs.steps import Steps

_Doubt: TypeAlias = tuple[str, Iterable[Cell]]

_SOLVER_NOTES = {
    Support.NONE: "As read, the puzzle has no solution. It may be misread, or a variant with warps.",
    Support.UNDECIDED: "The solver could not confirm this reading in the time that it had.",
    Support.MULTIPLE: "As read, the puzzle has more than one solution, so something may have been missed.",
}
_CUT_OFF = "The board is cut off{}. Use a picture that shows all of it."


def draft_board(picture: Picture, layout: Layout, judge: Judge, is_placed: bool) -> Steps[Draft]:
    """A board that a person has placed is not refused for being cut off or covered."""
    if max(layout.width, layout.height) > MAX_SIDE:
        raise UnreadablePictureError("no-pairs", f"The grid has over {MAX_SIDE} cells a side.", layout)
    contents = yield from find_contents(picture, layout)
    if layout.cut_sides and len(contents.ends) >= 2 and not is_placed:
        where = " and the ".join(layout.cut_sides)
        raise UnreadablePictureError("cut-off", _CUT_OFF.format(f" at the {where}"), layout)
    pairing = yield from pair_up(contents)
    puzzle, support, doubts, labels = None, Support.NONE, list(_evident_doubts(pairing)), None
    if pairing.pairs:
        readings = candidates(layout, contents, pairing)
        if pairing.unpaired:
            puzzle = next(readings).puzzle
        else:
            chosen, support = yield from judge.choose(readings)
            puzzle = chosen[0].puzzle
            doubts += _solver_doubts(chosen, support, layout, pairing)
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
    return Draft(layout, puzzle, colours, pairing.unpaired, doubtful, notes, bool(labels), support)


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
    for pair in pairing.unlike[:3]:
        yield f"The ends at {_named(pair)} were paired, but do not look quite alike.", pair


def _solver_doubts(
    chosen: list[Candidate], support: Support, layout: Layout, pairing: Pairing
) -> Iterator[_Doubt]:
    best, *rivals = chosen
    if best.caveat:
        yield best.caveat, best.cells
    if rivals:
        cells = sorted(_features(best.puzzle) ^ _features(rivals[0].puzzle))
        unsettled = sorted({cell for feature in cells for cell in feature})
        yield f"The picture can be read in more than one way, at {_named(unsettled)}.", unsettled
    if support < Support.UNIQUE:
        close = [end for swap in pairing.swaps[:3] for pair in swap.old for end in pair]
        yield _SOLVER_NOTES[support], [*close, *(cell for wall in layout.faint_walls for cell in wall)]
    if len(layout.warps) > len(best.puzzle.warps) and not best.caveat:
        yield "The outline has gaps, so this may be a variant with warps that could not be read.", ()


def _features(puzzle: Puzzle) -> set[tuple[Cell, ...]]:
    return {*puzzle.pairs, *puzzle.walls, *puzzle.warps, *((cell,) for cell in puzzle.holes + puzzle.bridges)}


def _unexplained(puzzle: Puzzle, support: Support, layout: Layout, contents: Contents) -> Iterator[_Doubt]:
    """One stray mark, such as a pointer, cannot hide a pair."""
    strange = sorted(contents.strange.difference(puzzle.holes, puzzle.bridges))
    if layout.open_sides:
        yield f"The board may go on past its {' and '.join(layout.open_sides)} side.", ()
    if len(strange) > (support == Support.UNIQUE):
        yield f"The mark at {_named(strange)} is not an end or a path. It may be a bridge.", strange
    if support < Support.UNIQUE and (hidden := _hidden(puzzle, layout)):
        yield f"The grid cannot be seen at {_named(hidden)}.", hidden


def _hidden(puzzle: Puzzle | None, layout: Layout) -> list[Cell]:
    holes = set(puzzle.holes) if puzzle else layout.outside
    return sorted({cell for side in layout.undrawn if holes.isdisjoint(side) for cell in side})


def _refuse_if_hopeless(
    puzzle: Puzzle | None, support: Support, layout: Layout, contents: Contents, pairing: Pairing
) -> None:
    is_broken = bool(pairing.unpaired) or support == Support.NONE
    hidden = len(
        {*_hidden(puzzle, layout), *layout.outside - {cell for wall in layout.walls for cell in wall}}
    )
    unsure = {*pairing.unpaired, *(end for pair in pairing.unlike for end in pair)}
    unsure.update(end for swap in pairing.swaps for pair in swap.old for end in pair)
    if (
        contents.ends
        and not layout.is_hex
        and hidden >= (2 if pairing.unpaired else 0.2 * len(layout.frames))
    ):
        raise UnreadablePictureError("covered", "Part of the board is covered, or too faint to see.", layout)
    if pairing.unpaired and layout.reaches_edge and (len(pairing.unpaired) > 1 or not contents.strange):
        raise UnreadablePictureError("cut-off", _CUT_OFF.format(", for some ends have no partner"), layout)
    if not puzzle or (is_broken and len(unsure) > 0.6 * len(contents.ends)) or len(puzzle.pairs) < 2:
        raise UnreadablePictureError(
            "no-pairs", "The picture has a grid, but no ends that match in pairs.", layout
        )


def _named(cells: Sequence[Cell]) -> str:
    more = f" and {len(cells) - 4} more" if len(cells) > 4 else ""
    return "; ".join(map(cell_name, cells[:4])) + more
