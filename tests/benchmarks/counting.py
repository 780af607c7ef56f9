"""How fast solutions are counted, on boards whose counts are published.

    python build.py bench counting

Exits 1 if a count is wrong. Times are processor time.
"""

from time import process_time

from pathpairs import Count, Puzzle, Rules, count, generate, solve

# Paths between opposite corners of a square: OEIS A007764, and A001184 for those that fill it.
PUBLISHED = [(4, False, 184), (5, False, 8512), (3, True, 2), (5, True, 104)]


def timed(work, *arguments, **keywords):
    start = process_time()
    return work(*arguments, **keywords), process_time() - start


if __name__ == "__main__":
    is_right = True
    for side, fill, published in PUBLISHED:
        puzzle = Puzzle(side, side, [((0, 0), (side - 1, side - 1))], rules=Rules(fill=fill))
        counted, seconds = timed(count, puzzle, time_limit=60)
        is_right &= counted == Count(published, exact=True)
        print(
            f"{side}×{side}, {'filled' if fill else 'any path'}: {counted.count:,} "
            f"(published: {published:,}) in {seconds:.2f} s, {counted.count / seconds:,.0f} a second",
            flush=True,
        )
    boards = [generate((12, 12), seed=seed) for seed in range(10)]
    for work in solve, count, solve, count:
        _, seconds = timed(list, map(work, boards))
        print(f"Ten unique 12×12 boards, {work.__name__}: {seconds:.2f} s")
    raise SystemExit(not is_right)
