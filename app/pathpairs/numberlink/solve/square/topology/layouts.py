"""Search for the layouts in which no cut is overfull and no two paths must cross."""

from collections.abc import Generator
from typing import TypeAlias

from pathpairs.numberlink.bits import members
from pathpairs.numberlink.solve.activity import Activity
from pathpairs.numberlink.solve.square.topology.cuts import Cut, Pairs, Plane

Layout: TypeAlias = list[Pairs]
"""The label of each end, and last the rim's."""
_News: TypeAlias = dict[int, Pairs]
"""For each end, the label bits whose consequences are still to be drawn."""

_NODES_BETWEEN_PAUSES = 4
_SHARE_OF_BLAME = 0.6
_FORGETFULNESS = 1.02


class Progress:
    done = 0.0
    """How much of the search is over, from 0 to 1, were the two halves of every guess the same size."""


class LayoutSearch:
    """Each unknown is one bit of one end's label, numbered `end * pairs + pair`."""

    def __init__(self, plane: Plane, cuts: list[list[Cut]], progress: Progress | None = None) -> None:
        self._progress = progress or Progress()
        self._rim, self._pairs, self._every_pair = plane.rim, plane.rim // 2, plane.every_pair
        self._crossing_twists = plane.crossing_twists()
        # Plain tuples unpack faster than named ones.
        self._cuts = [[(cut.other, cut.twist, cut.room, cut.counted) for cut in near] for near in cuts]
        scores = [score for score in map(plane.tightness, cuts) for _ in range(self._pairs)]
        self._failures = Activity(scores, _FORGETFULNESS)

    def layouts(self) -> Generator[Layout | None, None, None]:
        """Every layout once, and None between them after each small piece of work."""
        rim, pairs, failures = self._rim, self._pairs, self._failures
        by_promise = [unknown for unknown in range(rim * pairs) if unknown // pairs // 2 != unknown % pairs]
        places = [(unknown // pairs, 1 << unknown % pairs) for unknown in range(rim * pairs)]
        stack = [([0] * rim + [self._every_pair], [0] * (rim + 1), {rim: self._every_pair}, 0, 1.0)]
        nodes, is_sorted = 0, False
        while stack:
            nodes += 1
            if nodes % _NODES_BETWEEN_PAUSES == 0:
                yield None
            known, labels, news, guess, part = stack.pop()
            if not self._settle(known, labels, news):
                failures.bump((guess,), 1)
                failures.age()
                is_sorted = False
                self._progress.done += part
                continue
            if not is_sorted:
                by_promise.sort(key=failures.scores.__getitem__, reverse=True)
                is_sorted = True
            for guess in by_promise:
                end, bit = places[guess]
                if not known[end] & bit:
                    known[end] |= bit
                    other_labels = labels[:]
                    other_labels[end] |= bit
                    stack.append((known[:], other_labels, {end: bit}, guess, part / 2))
                    stack.append((known, labels, {end: bit}, guess, part / 2))
                    break
            else:
                self._progress.done += part
                yield labels

    def _settle(self, known: Layout, labels: Layout, news: _News) -> bool:
        """Fill in every bit that follows. False if the bits known so far cannot all hold."""
        cuts, rim = self._cuts, self._rim
        while news:
            end, fresh = news.popitem()
            if end != rim and not self._avoid_crossings(end, fresh, known, labels, news):
                return False
            known_here, label = known[end], labels[end]
            for other, twist, room, counted in cuts[end]:
                differing = label ^ labels[other] ^ twist
                crossing = differing & known_here & known[other]
                if crossing.bit_count() < room:
                    continue
                if crossing.bit_count() > room:
                    self._blame_cut(end, other, crossing)
                    return False
                # The cut is full, so every other path passes both its ends on the same side.
                if there := known_here & ~known[other] & counted:
                    known[other] |= there
                    labels[other] |= differing & there
                    news[other] = news.get(other, 0) | there
                if here := known[other] & ~known_here & counted:
                    known[end] = known_here = known_here | here
                    labels[end] = label = label | differing & here
                    news[end] = news.get(end, 0) | here
        return True

    def _avoid_crossings(self, end: int, fresh: Pairs, known: Layout, labels: Layout, news: _News) -> bool:
        """Of the four bits that two pairs hold about each other, any three fix the fourth."""
        twin, owner = end ^ 1, end >> 1
        own_bit = 1 << owner
        while fresh:
            pair = fresh.bit_length() - 1
            bit, first, second = 1 << pair, 2 * pair, 2 * pair + 1
            fresh ^= bit
            if known[twin] & bit:
                if not (known[first] | known[second]) & own_bit:
                    continue
                last, last_bit = second if known[first] & own_bit else first, own_bit
            elif known[first] & known[second] & own_bit:
                last, last_bit = twin, bit
            else:
                continue
            here = labels[end] ^ labels[twin] ^ self._crossing_twists[owner]
            is_odd = (here >> pair ^ (labels[first] ^ labels[second]) >> owner) & 1
            if not known[last] & last_bit:
                known[last] |= last_bit
                labels[last] |= last_bit * is_odd
                news[last] = news.get(last, 0) | last_bit
            elif is_odd:
                bits = (end, pair), (twin, pair), (first, owner), (second, owner)
                self._failures.bump([where * self._pairs + which for where, which in bits], _SHARE_OF_BLAME)
                return False
        return True

    def _blame_cut(self, end: int, other: int, crossing: Pairs) -> None:
        near, far = end * self._pairs, other * self._pairs
        unknowns = [side + pair for pair in members(crossing) for side in (near, far)]
        self._failures.bump(unknowns, _SHARE_OF_BLAME)
