"""The vocabulary of Trail: posts, paths, parks and walks."""

from collections.abc import Collection, Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TypeAlias

from pathpairs.errors import PuzzleError, printable
from pathpairs.trail.park_fields import checked_fields, checked_lengths, checked_one_way, tidy_name

Point: TypeAlias = tuple[float, float]
"""x and y. Generated parks lie in a 100-unit square, with y downwards."""
Post: TypeAlias = int
"""An index into a park's posts."""
Path: TypeAlias = tuple[Post, Post]
Route: TypeAlias = Sequence[Post]
"""The posts visited, in order. It does not say which of two parallel paths is taken."""
WalkSteps: TypeAlias = Sequence[int]
"""The paths taken, by index and in order. With the post that it starts from, this is a walk."""
Ways: TypeAlias = tuple[list[tuple[int, Post]], ...]
"""For each post, some paths by index, each with the post at its far end."""


@dataclass(frozen=True)
class Park:
    """Posts, and the paths that join them, which may be parallel or loops. It need not be walkable."""

    posts: tuple[Point, ...]
    paths: tuple[Path, ...]
    names: tuple[str, ...] = ()
    """One for each post, or none."""
    one_way: tuple[int, ...] = ()
    """The paths, by index, that may be walked only from their first post to their second."""
    lengths: tuple[float, ...] = ()
    """One for each path, or none, when each is 1."""

    def __post_init__(self) -> None:
        posts, paths, names = checked_fields(self.posts, self.paths, self.names)
        one_way, lengths = (
            checked_one_way(self.one_way, len(paths)),
            checked_lengths(self.lengths, len(paths)),
        )
        vars(self).update(posts=posts, paths=paths, names=names, one_way=one_way, lengths=lengths)

    @cached_property
    def arrows(self) -> frozenset[int]:
        """`one_way`, to look a path up in."""
        return frozenset(self.one_way)

    @property
    def is_mixed(self) -> bool:
        """Whether it has paths of both sorts. Loops do not count, since their direction changes nothing."""
        return len({path in self.arrows for path, (a, b) in enumerate(self.paths) if a != b}) == 2

    @cached_property
    def ways(self) -> Ways:
        """For each post, the index of each path there and the post at its far end. A loop is there twice."""
        return ways_along(enumerate(self.paths), len(self.posts))

    @cached_property
    def ways_out(self) -> Ways:
        """`ways`, without the one-way paths that only lead in."""
        return ways_along(enumerate(self.paths), len(self.posts), self.arrows) if self.one_way else self.ways

    def leads_from(self, path: int, post: Post) -> bool:
        a, b = self.paths[path]
        return post == a or (post == b and path not in self.arrows)

    @cached_property
    def exits(self) -> tuple[dict[Post, int], ...]:
        """For each post, the posts joined to it and the index of one path to each."""
        return tuple({post: path for path, post in ways} for ways in self.ways)

    @cached_property
    def odd_posts(self) -> tuple[Post, ...]:
        return tuple(post for post, ways in enumerate(self.ways) if len(ways) % 2)

    @cached_property
    def posts_by_piece(self) -> tuple[list[Post], ...]:
        """The posts of each separate piece, in order. A post with no path is not a piece."""
        pieces: list[list[Post]] = []
        reached: set[Post] = set()
        for post, ways in enumerate(self.ways):
            if ways and post not in reached:
                pieces.append(sorted(reached_from(post, self.ways)))
                reached.update(pieces[-1])
        return tuple(pieces)

    def pieces(self) -> list[Post]:
        """The first post of each piece."""
        return [piece[0] for piece in self.posts_by_piece]

    def name(self, post: Post) -> str:
        """As the page calls it."""
        return printable(self.names[post]) if self.names else post_name(post)

    def name_or_number(self, post: Post) -> str:
        """As a program's author knows it."""
        return printable(self.names[post]) if self.names else str(post)

    def post_called(self, name: object) -> Post:
        """Text is a post's name, or failing that its number. Anything else is its number."""
        if isinstance(name, str) and tidy_name(name) in self.names:
            return self.names.index(tidy_name(name))
        number = str(name).strip()
        could_be_a_name = isinstance(name, str) and any(map(str.isdecimal, self.names))
        if number.isdecimal() and len(number) < 10 and int(number) < len(self.posts) and not could_be_a_name:
            return int(number)
        first, last = self.name_or_number(0), self.name_or_number(len(self.posts) - 1)
        raise PuzzleError(f'There is no post "{number[:40]}". The first is {first} and the last is {last}.')

    def reach(self, start: Post, closed: Collection[int] = ()) -> set[Post]:
        """The posts that a walker can get to from `start` without the paths whose indexes are in `closed`."""
        return reached_from(start, self.ways_out, closed)

    def route_of(self, start: Post, steps: WalkSteps, *, may_repeat: bool = False) -> list[Post]:
        """The posts that a walk visits. An illegal walk is refused."""
        self._check_post(start)
        route, walked = [start], set()
        for step, path in enumerate(steps, 1):
            if not 0 <= path < len(self.paths):
                last = len(self.paths) - 1
                raise PuzzleError(f"Step {step} names path {path}, but the paths are numbered 0 to {last}.")
            if path in walked and not may_repeat:
                raise PuzzleError(f"Step {step} walks path {path} again.")
            if route[-1] not in self.paths[path]:
                raise PuzzleError(f"Step {step} takes path {path}, which does not meet post {route[-1]}.")
            if not self.leads_from(path, route[-1]):
                raise PuzzleError(f"Step {step} takes one-way path {path} the wrong way.")
            walked.add(path)
            route.append(sum(self.paths[path]) - route[-1])
        return route

    def paths_walked(self, walk: Route) -> list[int]:
        """The steps along these posts, taking parallel paths in order. An illegal route is refused."""
        for post in walk:
            self._check_post(post)
        unwalked = {ends: paths[::-1] for ends, paths in paths_by_ends(self).items()}
        steps = []
        for step, (here, there) in enumerate(pairwise(walk), 1):
            paths = unwalked.get(path_between(here, there))
            if paths is None:
                raise PuzzleError(f"Step {step} goes from post {here} to post {there}, which no path joins.")
            if not paths:
                raise PuzzleError(f"Step {step} walks the path from post {here} to post {there} again.")
            # A one-way path goes first, which keeps a two-way one for the way back.
            legal = (path for path in reversed(paths) if self.leads_from(path, here))
            path = max(legal, key=self.arrows.__contains__, default=None) if self.one_way else paths[-1]
            if path is None:
                raise PuzzleError(f"Step {step} goes the wrong way, from post {here} to post {there}.")
            paths.remove(path)
            steps.append(path)
        return steps

    def is_cleared_by(self, walk: Route) -> bool:
        return len(self.paths_walked(walk)) == len(self.paths)

    def _check_post(self, post: Post) -> None:
        if not 0 <= post < len(self.posts):
            raise PuzzleError(
                f"The walk names post {post}, but the posts are numbered 0 to {len(self.posts) - 1}."
            )


def reached_from(start: Post, ways: Ways, closed: Collection[int] = ()) -> set[Post]:
    reached, frontier = {start}, [start]
    while frontier:
        for path, post in ways[frontier.pop()]:
            if post not in reached and path not in closed:
                reached.add(post)
                frontier.append(post)
    return reached


def ways_along(paths: Iterable[tuple[int, Path]], posts: int, arrows: Container[int] = ()) -> Ways:
    """The ways out of each post along these paths, each given with its index."""
    ways: Ways = tuple([] for _ in range(posts))
    for path, (a, b) in paths:
        ways[a].append((path, b))
        if path not in arrows:
            ways[b].append((path, a))
    return ways


def paths_by_ends(park: Park) -> dict[Path, list[int]]:
    """The indexes of the paths between each two posts that are joined."""
    groups: dict[Path, list[int]] = {}
    for path, (a, b) in enumerate(park.paths):
        groups.setdefault(path_between(a, b), []).append(path)
    return groups


def path_between(a: Post, b: Post) -> Path:
    """A path with its lower post first."""
    return (a, b) if a < b else (b, a)


def post_name(post: Post) -> str:
    """A to Z, then AA, AB and so on: on the board, a number is a count of paths."""
    rounds, letter = divmod(post, 26)
    return (post_name(rounds - 1) if rounds else "") + chr(ord("A") + letter)
