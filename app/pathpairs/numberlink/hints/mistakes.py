"""What to take back from a drawing that cannot be finished, and the simplest reason why."""

from itertools import groupby
from typing import NamedTuple

from pathpairs.numberlink.hints.chains import clash_as_drawn, moves_of, shortest_chains
from pathpairs.numberlink.hints.drawing import Drawing, Stretch
from pathpairs.numberlink.hints.inference import Inference
from pathpairs.numberlink.hints.proofs import Refutation
from pathpairs.numberlink.hints.runs import all_that_is_obvious
from pathpairs.numberlink.puzzle import Rules
from pathpairs.support.steps import Steps

# A reason is too long to teach if it has more moves than this that the mistake forces,
_MOST_MOVES = 12
# or more than this that hold anyway.
_MOST_TAKEN_AS_READ = 6
# Fewer right edges than this, beyond a wrong one, are likely right by chance.
_WORTH_KEEPING = 4


class Lesson(NamedTuple):
    """Why a drawing fails."""

    refutation: Refutation
    moves: list[int]
    anyway: list[int]
    """The moves of the refutation that are forced with or without the mistake."""

    @property
    def length(self) -> int:
        """In moves. A stuck segment counts as one more, since a path with a name is easier to follow."""
        clash = self.refutation.clash
        is_nameless = clash.code in ("boxed-in", "isolated") and not clash.pairs
        return len(self.moves) + len(self.anyway) + is_nameless

    @property
    def is_teachable(self) -> bool:
        return len(self.moves) <= _MOST_MOVES and len(self.anyway) <= _MOST_TAKEN_AS_READ


def simplest_lesson(drawing: Drawing, wrong: frozenset[int], rules: Rules) -> Steps[Lesson | None]:
    """Without its wrong edges, the drawing must be one that can be finished under these rules."""
    start = Inference(drawing, rules)
    if at_once := (yield from clash_as_drawn(start)):
        return Lesson(at_once, [], [])
    obvious = yield from all_that_is_obvious(drawing.without(wrong), rules)
    lessons = []
    for chain in (yield from shortest_chains(start, drawing.graph.nodes_of(wrong))):
        moves = moves_of(start, chain)
        anyway = [move for move in moves if move in obvious]
        lessons.append(Lesson(chain, [move for move in moves if move not in obvious], anyway))
    return min((each for each in lessons if each.is_teachable), key=lambda each: each.length, default=None)


def stretch_to_blame(drawing: Drawing, wrong: frozenset[int], lesson: Lesson | None) -> Stretch:
    """One that the clash rests on, so that the words and the marks agree."""
    blamed = wrong.intersection(fact.edge for fact in lesson.refutation.facts) if lesson else wrong
    clash = lesson.refutation.clash.nodes if lesson else 0

    def blame(stretch: Stretch) -> tuple[bool, bool, int]:
        is_at_the_clash = bool(drawing.graph.nodes_of(stretch.edges) & clash)
        return not blamed.isdisjoint(stretch.edges), is_at_the_clash, len(stretch.edges)

    return max(drawing.stretches(wrong | _scraps(drawing, wrong)), key=blame)


def _scraps(drawing: Drawing, wrong: frozenset[int]) -> set[int]:
    """The short pieces of paths that erasing the wrong edges would leave loose."""
    scraps = set[int]()
    for piece in drawing.pieces:
        if piece.pair is not None:
            groups = [list(edges) for _, edges in groupby(piece.edges, wrong.__contains__)]
            beyond = groups[1 : -1 if piece.nodes[-1] in drawing.pair_at else None]
            scraps.update(*(edges for edges in beyond if len(edges) < _WORTH_KEEPING))
    return scraps
