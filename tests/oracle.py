"""Brute force for small boards: lists every path of every pair. It shares no code with the engine."""

import random
from types import SimpleNamespace

RULE_SETS = [(True, True), (True, False), (False, True), (False, False)]
"""(fill, touch)"""


def open_neighbours(puzzle):
    """A place is a cell, or a bridge's cell with "across" or "down" after it."""
    cells = {(r, c) for r in range(puzzle.height) for c in range(puzzle.width)} - set(puzzle.holes)
    walls = {frozenset(wall) for wall in puzzle.walls}
    around = {cell: [] for cell in cells - set(puzzle.bridges)}
    around |= {(*cell, lane): [] for cell in puzzle.bridges for lane in ("across", "down")}
    for edge in _edges(cells, puzzle.grid, puzzle.warps):
        if frozenset(edge) not in walls:
            lane = "across" if edge[0][0] == edge[1][0] else "down"
            one, other = ((*cell, lane) if cell in puzzle.bridges else cell for cell in edge)
            around[one].append(other)
            around[other].append(one)
    return around


def _edges(cells, grid, warps):
    edges = list(warps)
    for r, c in sorted(cells):
        edges += [((r, c), (r + 1, c)), ((r, c), (r, c + 1))]
        if grid == "hex":
            edges.append(((r, c), (r - 1 if c % 2 else r + 1, c + 1)))
    return [(a, b) for a, b in edges if a in cells and b in cells]


def all_drawings(puzzle):
    """Every way to join the pairs, as (paths, fills the board, some path touches itself)."""
    around = open_neighbours(puzzle)
    used = {end for pair in puzzle.pairs for end in pair}

    def routes(path, goal):
        for place in around[path[-1]]:
            if place == goal:
                yield (*path, goal)
            elif place not in used and not (place[2:] and any(old[:2] == place[:2] for old in path)):
                used.add(place)
                yield from routes((*path, place), goal)
                used.remove(place)

    def touches(path):
        return any(later in around[cell] for index, cell in enumerate(path) for later in path[index + 2 :])

    def join(paths):
        if len(paths) == len(puzzle.pairs):
            cells = tuple(tuple(place[:2] for place in path) for path in paths) if puzzle.bridges else paths
            yield cells, len(used) == len(around), any(map(touches, paths))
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


def random_variant(seed, features, most_cells=20):
    """The arguments of a small puzzle with hexes, or with warps, bridges or both. Half have obstacles."""
    dice = random.Random(f"{features} {seed}")
    width = dice.randint(3, 5)
    height = dice.randint(3, max(3, most_cells // width))
    cells = [(r, c) for r in range(height) for c in range(width)]
    dice.shuffle(cells)
    grid = "hex" if "hexes" in features else "square"
    seams = [((r, 0), (r, width - 1)) for r in range(height)] + [
        ((0, c), (height - 1, c)) for c in range(width)
    ]
    warps = dice.sample(seams, dice.randint(1, 4)) if "warps" in features else []
    holes = [cells.pop() for _ in range(seed % 2 * dice.randint(0, 2))]
    edges = _edges(set(cells), grid, warps)
    walls = dice.sample(edges, seed % 2 * dice.randint(0, 4))
    # Mostly cells with four ways out, where both lanes can be used.
    sites = [
        cell for cell in cells if sum(cell in edge for edge in edges) == 4 or dice.random() < 0.05
    ] or cells
    bridges = sites[: dice.randint(1, 2)] if "bridges" in features else []
    board = SimpleNamespace(
        width=width, height=height, holes=holes, walls=walls, grid=grid, warps=warps, bridges=bridges
    )
    around = open_neighbours(board)
    places = [place for cell in cells for place in sorted(around) if place[:2] == cell]
    steps = {(place, other) for place in around for other in around[place]}
    pairs = _walked_pairs(dice, places, steps) if dice.random() < 0.8 else []
    pairs = [pair for pair in pairs if len(pair[0] + pair[1]) == 4]
    if len(pairs) < 2:
        ends = [cell for cell in cells if cell not in bridges]
        pairs = list(zip(ends[0:6:2], ends[1:6:2], strict=False))
    return width, height, pairs, (), holes, walls, grid, warps, bridges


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
