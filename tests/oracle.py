"""Brute force for small boards: lists every path of every pair. It shares no code with the engine."""

import random

RULE_SETS = [(True, True), (True, False), (False, True), (False, False)]
"""(fill, touch)"""


def open_neighbours(puzzle):
    cells = {(r, c) for r in range(puzzle.height) for c in range(puzzle.width)} - set(puzzle.holes)
    walls = {frozenset(wall) for wall in puzzle.walls}
    return {
        (r, c): [
            other
            for other in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
            if other in cells and frozenset(((r, c), other)) not in walls
        ]
        for r, c in cells
    }


def all_drawings(puzzle):
    """Every way to join the pairs, as (paths, fills the board, some line touches itself)."""
    around = open_neighbours(puzzle)
    used = {end for pair in puzzle.pairs for end in pair}

    def routes(path, goal):
        for cell in around[path[-1]]:
            if cell == goal:
                yield (*path, goal)
            elif cell not in used:
                used.add(cell)
                yield from routes((*path, cell), goal)
                used.remove(cell)

    def touches(path):
        return any(later in around[cell] for index, cell in enumerate(path) for later in path[index + 2 :])

    def join(paths):
        if len(paths) == len(puzzle.pairs):
            yield paths, len(used) == len(around), any(map(touches, paths))
            return
        start, goal = puzzle.pairs[len(paths)]
        for path in routes((start,), goal):
            yield from join((*paths, path))

    return list(join(()))


def solutions(drawings, fill, touch):
    return [paths for paths, full, touching in drawings if (full or not fill) and (touch or not touching)]


def verdict(found):
    return ("none", "unique", "multiple")[min(len(found), 2)]


def random_board(seed, obstacles, most_cells=25):
    """The arguments of a small puzzle. Most are cut from random walks, since scattered ends seldom join."""
    dice = random.Random(seed)
    width = dice.randint(2, 6)
    height = dice.randint(2, min(6, most_cells // width))
    cells = [(r, c) for r in range(height) for c in range(width)]
    dice.shuffle(cells)
    holes = [cells.pop() for _ in range(dice.randint(0, 2) if obstacles else 0)]
    sides = [(a, b) for a in cells for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1)) if b in cells]
    walls = dice.sample(sides, min(len(sides), dice.randint(0, 4))) if obstacles else []
    fewest = 1 + len(cells) // 17
    pairs = _walked_pairs(dice, cells, set(sides) - set(walls)) if dice.random() < 0.7 else []
    if len(pairs) < fewest:
        count = min(dice.randint(fewest, 3), len(cells) // 2)
        pairs = [(cells[2 * index], cells[2 * index + 1]) for index in range(count)]
    return width, height, tuple(pairs), (), tuple(holes), tuple(walls)


def _walked_pairs(dice, cells, sides):
    """Tight boards come from walks that keep clear of themselves, with a pair for each scrap left over."""
    free, pairs, is_tight = list(cells), [], dice.random() < 0.6
    sides |= {(b, a) for a, b in sides}
    while free:
        path = [free.pop()]
        for _ in range(dice.randint(3, 12)):
            steps = [cell for cell in free if (path[-1], cell) in sides]
            if is_tight:
                steps = [cell for cell in steps if not any((old, cell) in sides for old in path[:-1])]
            if steps:
                path.append(dice.choice(steps))
                free.remove(path[-1])
        if len(path) > 2 - is_tight:
            pairs.append((path[0], path[-1]))
    return pairs
