"""The techniques for a help page, easiest first, each with a board on which it is the next hint."""

from dataclasses import asdict
from typing import Any, NamedTuple

from pathpairs.numberlink.formats.json_form import puzzle_to_json
from pathpairs.numberlink.hints.explanation import TECHNIQUE_NAMES
from pathpairs.numberlink.puzzle import CLEAN, DEFAULT_RULES, Cell, Path, Rules
from pathpairs.numberlink.reading import read_puzzles
from pathpairs.support.steps import finish
from pathpairs.worker import Json
from pathpairs.worker.hints import explain

_MAY_BE_EMPTY = Rules(fill=False)


class Technique(NamedTuple):
    code: str
    explanation: str
    rows: str
    rules: Rules = DEFAULT_RULES
    drawn: tuple[Path, ...] = ()
    bridges: tuple[Cell, ...] = ()

    @property
    def name(self) -> str:
        return TECHNIQUE_NAMES[self.code]

    def example(self) -> dict[str, Any]:
        """As a request for a hint."""
        puzzle = puzzle_to_json(read_puzzles(self.rows.replace(" ", "\n"))[0].puzzle)
        if self.bridges:
            puzzle["bridges"] = [list(cell) for cell in self.bridges]
        drawn = [[list(cell) for cell in path] for path in self.drawn]
        return {"puzzle": puzzle, "rules": asdict(self.rules), "drawn": drawn}


TECHNIQUES = (
    Technique(
        "only-way-out",
        "A path goes on until it meets its other end. If all ways but one are blocked, take that one.",
        "AB... ...A. CD... .CED. ...EB",
    ),
    Technique(
        "two-neighbours",
        "A cell that must be filled needs a way in and a way out. With just two open neighbours, it joins "
        "both. Start with the corners of the board.",
        "B... ..A. .B.. ...A",
    ),
    Technique(
        "no-loops",
        "Every segment ends up on a path, so its two tips never join each other.",
        "A..A .... ....",
        drawn=(((1, 0), (2, 0), (2, 1), (1, 1)),),
    ),
    Technique(
        "no-touching",
        "Where a path may not run beside itself, it cannot turn straight back after a turn.",
        ".A... ...B. .C... .ABD. D...C",
        CLEAN,
        (((0, 1), (0, 0), (1, 0)),),
    ),
    Technique(
        "corner",
        "Where paths do not touch themselves, the cell inside a corner cannot join it. If that cell must be "
        "filled, it turns the same way, and so on along the diagonal until an end stops it.",
        "....A ..BC. ..A.. ..B.. ....C",
        CLEAN,
        (((1, 0), (0, 0), (0, 1), (0, 2)),),
    ),
    Technique(
        "dead-end",
        "Rule out a step that leads where there is no way on, or that takes another path's last way out.",
        "....A ..BC. ..A.. ..B.. ....C",
        _MAY_BE_EMPTY,
        (((0, 2), (0, 3)),),
    ),
    Technique(
        "stranded",
        "When every cell must be filled, rule out a step that leaves a cell which no path can pass through.",
        "A...B .C..D ..... ..B.. C..AD",
        CLEAN,
        (((0, 4), (0, 3)), ((4, 4), (3, 4))),
    ),
    Technique(
        "cut-off",
        "Each pair needs an open route between its two ends. Keep the last one open.",
        "..... AB... ..C.. .B... ..CA.",
        _MAY_BE_EMPTY,
    ),
    Technique(
        "crossing",
        "Walk round the rim of the open space. If you meet two pairs in the order A, B, A, B, they would "
        "have to cross. Rule out a step that brings this about. It does not hold with bridges or warps.",
        "....A ..B.. ..C.. ...B. .CA..",
        _MAY_BE_EMPTY,
    ),
    Technique(
        "own-bridge",
        "The two lanes of a bridge belong to different paths, so no path joins one lane to the other.",
        "B..A .... .... .AB.",
        _MAY_BE_EMPTY,
        (((1, 1), (0, 1), (0, 2)), ((0, 0), (1, 0), (1, 1), (1, 2))),
        ((1, 1), (2, 2)),
    ),
    Technique(
        "look-ahead",
        "Try one choice, and follow only the moves that it forces. If they end in a clash, it was wrong.",
        "A.... B..BC ..... .A.C. .....",
        _MAY_BE_EMPTY,
        (((0, 0), (0, 1), (1, 1)), ((1, 0), (2, 0))),
    ),
    Technique(
        "one-solution",
        "If a puzzle has just one solution and cells may stay empty, no path runs beside itself: a shortcut "
        "would be a second solution. Most such solutions fill the board, too. A hint relies on either only "
        "once it has been proved for the puzzle, and says so the first time.",
        ".A... ...B. .C... .ABD. D...C",
        _MAY_BE_EMPTY,
        (((0, 1), (0, 0), (1, 0)),),
    ),
    Technique(
        "take-back",
        "When the drawing cannot be finished, the hint shows what it breaks, and the edges to take back.",
        "A..A B..B ....",
        drawn=(((0, 0), (0, 1), (1, 1), (2, 1)),),
    ),
    Technique(
        "search",
        "Sometimes no edge is forced, or the reason is too long to show. Then the hint gives an edge of a "
        "solution that keeps your drawing, and says “can” instead of “must”.",
        "B... ..A. .B.. ...A",
        _MAY_BE_EMPTY,
    ),
)


def techniques() -> list[Json]:
    """For the help page: each technique, and a small board with the hint that `explain` gives on it."""
    listed = []
    for technique in TECHNIQUES:
        example = technique.example()
        hint = finish(explain(example))
        del hint["known"]
        words = {"code": technique.code, "name": technique.name, "explanation": technique.explanation}
        listed.append(words | example | {"hint": hint})
    return listed
