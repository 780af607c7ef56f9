"""The rungs of the ladder, simplest first, and the work that climbing them takes."""

from pathpairs.numberlink.bits import step_from
from pathpairs.numberlink.generate.ladder.grid import Cells, Grid, Knowledge, Layered
from pathpairs.numberlink.style import DeadEnd, Style

# The work of one sweep of each rung over the board, when it finds something.
_EXITS_WORK = 1
_LETTERS_WORK = 2
_REACH_WORK = 6


class Ladder:
    """Deductions that hold for every drawing of a style."""

    def __init__(self, grid: Grid, style: Style) -> None:
        self.grid = grid
        self._style = style
        self.work = 0
        self._every_right = grid.pairs.copy_to_all(grid.right)
        self._every_down = grid.pairs.copy_to_all(grid.down)
        width, right, down, ends = grid.width, grid.right, grid.down, grid.ends
        # The 2×2 blocks with no wall or hole in them, each named by its top left cell.
        self._blocks = right & down & right >> width & down >> 1
        # The corners whose inner diagonal can never make the path touch itself.
        broken = grid.everything ^ self._blocks
        self._anchored = (
            broken | ends >> width + 1,
            broken << 1 | ends >> width - 1,
            broken << width | ends << width - 1,
            broken << width + 1 | ends << width + 1,
        )

    def start(self) -> Knowledge:
        grid, inner = self.grid, self.grid.inner
        edges, ends = (
            (grid.right, grid.down, grid.everything, grid.everything),
            grid.first_ends | grid.last_ends,
        )
        empty = 0 if self._style.fill else inner
        return Knowledge(
            *edges, (inner, inner, inner, inner), empty, grid.pairs.copy_to_all(inner) | ends, ends
        )

    def climb(self, known: Knowledge) -> None:
        """Deduce all that the ladder can, always by the lowest rung that finds something."""
        while True:
            self._count_exits(known)
            if self._keep_letters_apart(known):
                self.work += _LETTERS_WORK
            elif self._check_reach(known):
                self.work += _REACH_WORK
            else:
                return

    def _count_exits(self, known: Knowledge) -> None:
        """An end has one edge, and any other cell two or, if it may be empty, none.

        Each cell keeps the shapes that its four edges allow, and each edge the states that both its cells
        allow. This is the hottest loop, so it runs on local names.
        """
        grid, no_touching = self.grid, self._style.no_touching
        width, inner, ends, cells, top_row = grid.width, grid.inner, grid.ends, grid.cells, grid.top_row
        shut_right, shut_down = grid.everything ^ grid.right, grid.everything ^ grid.down
        right, down, no_right, no_down = known.right, known.down, known.no_right, known.no_down
        down_right, down_left, up_right, up_left = known.corners
        empty = known.empty
        while True:
            left, no_left = right << 1, no_right << 1 | 1
            up, no_up = down << width, no_down << width | top_row
            only_right, only_left, not_across = right & no_left, left & no_right, no_left & no_right
            only_down, only_up, not_upright = down & no_up, up & no_down, no_up & no_down

            across = inner & right & left & not_upright
            upright = inner & down & up & not_across
            down_right &= only_down & only_right
            down_left &= only_down & only_left
            up_right &= only_up & only_right
            up_left &= only_up & only_left
            empty &= not_across & not_upright
            level_ends, plumb_ends = ends & not_upright, ends & not_across
            end_right, end_left = level_ends & only_right, level_ends & only_left
            end_down, end_up = plumb_ends & only_down, plumb_ends & only_up
            if no_touching:
                down_right, down_left, up_right, up_left = self._nested_corners(
                    down_right, down_left, up_right, up_left, empty
                )

            turns_right, turns_left = down_right | up_right | end_right, down_left | up_left | end_left
            turns_down, turns_up = down_right | down_left | end_down, up_right | up_left | end_up
            nothing_across = upright | empty | end_down | end_up
            nothing_upright = across | empty | end_right | end_left
            shaped = turns_right | turns_left | nothing_across | across
            if shaped != cells:
                raise DeadEnd(cells ^ shaped)

            before = right, down, no_right, no_down, empty
            right = (turns_right | across) & (turns_left | across) >> 1
            down = (turns_down | upright) & (turns_up | upright) >> width
            no_right = (turns_left | nothing_across) & (turns_right | nothing_across) >> 1 | shut_right
            no_down = (turns_up | nothing_upright) & (turns_down | nothing_upright) >> width | shut_down
            if no_touching:
                right, down, empty = self._no_u_turns(right, down, no_right, no_down, empty)
            if (right, down, no_right, no_down, empty) == before:
                break
            self.work += _EXITS_WORK
        known.right, known.down, known.no_right, known.no_down, known.empty = before
        known.corners = down_right, down_left, up_right, up_left

    def _nested_corners(
        self, down_right: Cells, down_left: Cells, up_right: Cells, up_left: Cells, empty: Cells
    ) -> tuple[Cells, Cells, Cells, Cells]:
        """Keep the corners that have an end, an empty cell or the same corner on their inner diagonal.

        ┌ ─      Anything else at x would make
        │ x      the path run beside itself.
        """
        falling, rising = self.grid.width + 1, self.grid.width - 1
        anchored = self._anchored
        empty_below = 0 if self._style.sagging else empty
        while True:
            before = down_right, down_left, up_right, up_left
            down_right &= anchored[0] | (down_right | empty_below) >> falling
            down_left &= anchored[1] | (down_left | empty_below) >> rising
            up_right &= anchored[2] | (up_right | empty) << rising
            up_left &= anchored[3] | (up_left | empty) << falling
            if (down_right, down_left, up_right, up_left) == before:
                return before

    def _no_u_turns(
        self, right: Cells, down: Cells, no_right: Cells, no_down: Cells, empty: Cells
    ) -> tuple[Cells, Cells, Cells]:
        """Two drawn sides of a 2×2 block rule out the other two.

        ┌ ┐      The two cells below would touch.
        ╵ ╵
        """
        width, everything = self.grid.width, self.grid.everything
        top, left_side = everything ^ no_right, everything ^ no_down
        bottom, right_side = top >> width, left_side >> 1
        spent = _two_of(top, bottom, left_side, right_side) & self._blocks
        right &= top | everything ^ (spent | spent << width)
        down &= left_side | everything ^ (spent | spent << 1)
        if self._style.sagging:
            roofed = spent & top
            empty ^= empty & ((roofed & left_side) << 1 | roofed & right_side) << width
        return right, down, empty

    def _keep_letters_apart(self, known: Knowledge) -> bool:
        """Letters spread along drawn edges, and no edge joins two different letters."""
        grid, width = self.grid, self.grid.width
        drawn_right = grid.pairs.copy_to_all(grid.everything ^ known.no_right)
        drawn_down = grid.pairs.copy_to_all(grid.everything ^ known.no_down)
        paths = known.paths = _spread(known.paths, drawn_right, drawn_down, width)
        lettered = grid.pairs.in_any(paths)
        if lettered.bit_count() != paths.bit_count():
            raise DeadEnd(0)
        same_right = grid.pairs.in_any(paths & paths >> 1) & grid.right
        same_down = grid.pairs.in_any(paths & paths >> width) & grid.down

        before = known.right, known.down, known.no_right, known.no_down
        known.rule_out(lettered & lettered >> 1 ^ same_right, lettered & lettered >> width ^ same_down)
        if self._style.no_touching:
            known.draw(same_right, same_down)
        return (known.right, known.down, known.no_right, known.no_down) != before

    def _check_reach(self, known: Knowledge) -> bool:
        """A path stays within reach of its ends, and an edge needs a letter that reaches both its cells."""
        grid, width, copy, paths = self.grid, self.grid.width, self.grid.pairs.copy_to_all, known.paths
        allowed = known.range & copy(grid.everything ^ grid.pairs.in_any(paths))
        right, down = copy(known.right), copy(known.down)
        if self._style.no_touching:
            apart_right, apart_down = self._every_right ^ right, self._every_down ^ down
            allowed ^= allowed & step_from(paths, {1: apart_right, width: apart_down})
        right, down = self._without_dead_ends(known, allowed | paths, right, down)
        reach = _spread(grid.first_ends, right, down, width)
        if grid.last_ends & reach != grid.last_ends:
            raise DeadEnd(0)
        known.range = reach
        before = known.right, known.down
        known.right = grid.pairs.in_any(right & reach)
        known.down = grid.pairs.in_any(down & reach)
        return (known.right, known.down) != before

    def _without_dead_ends(
        self, known: Knowledge, allowed: Layered, right: Layered, down: Layered
    ) -> tuple[Layered, Layered]:
        """The edges each path can use: it needs a way in and a way out, and must follow any drawn edge."""
        grid, width, paths = self.grid, self.grid.width, known.paths
        unlettered = grid.everything ^ grid.pairs.in_any(paths)
        drawn_right = grid.pairs.copy_to_all(unlettered ^ unlettered & known.no_right)
        drawn_down = grid.pairs.copy_to_all(unlettered ^ unlettered & known.no_down)
        while True:
            right &= allowed & allowed >> 1
            down &= allowed & allowed >> width
            passable = _two_of(right, right << 1, down, down << width) | paths
            lost_right, lost_down = drawn_right ^ drawn_right & right, drawn_down ^ drawn_down & down
            passable ^= passable & (lost_right | lost_right << 1 | lost_down | lost_down << width)
            if passable == allowed:
                return right, down
            allowed = passable


def _two_of(a: int, b: int, c: int, d: int) -> int:
    """The bits that are set in at least two of the masks."""
    return (a | b) & (c | d) | a & b | c & d


def _spread(cells: Layered, right: Layered, down: Layered, width: int) -> Layered:
    """Everything that these edges connect to the cells."""
    while True:
        before = cells
        cells |= (cells & down) << width
        cells |= cells >> 1 & right
        cells |= cells >> width & down
        # A carry runs along a whole row of edges at once.
        cells |= (cells & right) + right ^ right
        if cells == before:
            return cells
