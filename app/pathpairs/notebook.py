"""How the public values show in a notebook. It is said here, so that none of them need import its picture."""

from collections.abc import Callable
from typing import Any

from pathpairs.numberlink.generate import Board
from pathpairs.numberlink.hints import Hint
from pathpairs.numberlink.puzzle import Puzzle
from pathpairs.numberlink.render.svg import draw
from pathpairs.numberlink.repair import Repair
from pathpairs.numberlink.solve import Result
from pathpairs.trail.answers import Answer, Round
from pathpairs.trail.park import Park
from pathpairs.trail.svg import answer_svg, park_svg


def _hint_svg(hint: Hint) -> str | None:
    return hint.position and draw(
        *hint.position, shaded=sorted({*hint.because, *hint.cells}), dotted=hint.cells
    )


_PICTURES: dict[Any, Callable[[Any], str | None]] = {
    Puzzle: draw,
    Board: lambda board: draw(board.puzzle),
    Repair: lambda repair: draw(repair.puzzle, repair.solution),
    Result: lambda result: result.puzzle and draw(result.puzzle, *result.solutions[:1]),
    Hint: _hint_svg,
    Park: park_svg,
    Answer: answer_svg,
    Round: answer_svg,
}


def add_pictures() -> None:
    for kind, picture in _PICTURES.items():
        kind._repr_svg_ = picture
