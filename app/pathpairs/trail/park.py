"""The vocabulary of Trail: posts, paths, parks and walks."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TypeAlias

from pathpairs.errors import LimitError, PuzzleError

Point: TypeAlias = tuple[float, float]
"""x and y. Generated parks lie in a 100-unit square, with y downwards."""
Post: TypeAlias = int
"""An index into a park's posts."""
Path: TypeAlias = tuple[Post, Post]
Walk: TypeAlias = Sequence[Post]
"""The posts visited, in order."""

MAX_POSTS = 10_000
MAX_PATHS = 50_000


@dataclass(frozen=True)
class Park:
    """Posts, and straight paths that each join a different pair of them. It need not be walkable."""

    posts: tuple[Point, ...]
    paths: tuple[Path, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "posts", tuple((x, y) for x, y in self.posts))
        object.__setattr__(self, "paths", tuple((a, b) for a, b in self.paths))
        self._check_size()
        self._check_paths()

    @cached_property
    def exits(self) -> tuple[dict[Post, int], ...]:
        """For each post, the posts joined to it and the index of the path to each."""
        exits: tuple[dict[Post, int], ...] = tuple({} for _ in self.posts)
        for index, (a, b) in enumerate(self.paths):
            exits[a][b] = exits[b][a] = index
        return exits

    @cached_property
    def odd_posts(self) -> tuple[Post, ...]:
        return tuple(post for post, exits in enumerate(self.exits) if len(exits) % 2)

    @cached_property
    def starts(self) -> tuple[Post, ...]:
        """Where a walk may begin: at an odd post, or anywhere on a path if there is none."""
        return self.odd_posts or tuple(post for post, exits in enumerate(self.exits) if exits)

    def reach(self, start: Post, closed: Collection[int] = ()) -> set[Post]:
        """The posts that `start` leads to without the paths whose indexes are in `closed`."""
        reached, frontier = {start}, [start]
        while frontier:
            for post, path in self.exits[frontier.pop()].items():
                if post not in reached and path not in closed:
                    reached.add(post)
                    frontier.append(post)
        return reached

    def pieces(self) -> list[Post]:
        """The first post of each separate piece. A post with no path is not a piece."""
        firsts: list[Post] = []
        reached: set[Post] = set()
        for post, exits in enumerate(self.exits):
            if exits and post not in reached:
                firsts.append(post)
                reached |= self.reach(post)
        return firsts

    def paths_walked(self, walk: Walk) -> list[int]:
        """The index of each path that the walk takes. An illegal walk is refused."""
        for post in walk:
            self._check_post(post, "The walk")
        walked: dict[int, None] = {}
        for step, (here, there) in enumerate(pairwise(walk), 1):
            path = self.exits[here].get(there)
            if path is None:
                raise PuzzleError(f"Step {step} goes from post {here} to post {there}, which no path joins.")
            if path in walked:
                raise PuzzleError(f"Step {step} walks the path from post {here} to post {there} again.")
            walked[path] = None
        return list(walked)

    def is_cleared_by(self, walk: Walk) -> bool:
        return len(self.paths_walked(walk)) == len(self.paths)

    def _check_size(self) -> None:
        if len(self.posts) > MAX_POSTS:
            raise LimitError(f"The park has {len(self.posts)} posts; the limit is {MAX_POSTS}.")
        if len(self.paths) > MAX_PATHS:
            raise LimitError(f"The park has {len(self.paths)} paths; the limit is {MAX_PATHS}.")
        if not self.posts or not self.paths:
            raise PuzzleError(f"The park has no {'paths' if self.posts else 'posts'}.")

    def _check_paths(self) -> None:
        seen: set[Path] = set()
        for a, b in self.paths:
            for post in (a, b):
                self._check_post(post, f"The path [{a}, {b}]")
            if a == b:
                raise PuzzleError(f"The path [{a}, {b}] joins a post to itself.")
            if path_between(a, b) in seen:
                raise PuzzleError(f"Two paths join posts {a} and {b}. Put a post halfway along one of them.")
            seen.add(path_between(a, b))

    def _check_post(self, post: Post, named_by: str) -> None:
        if not 0 <= post < len(self.posts):
            raise PuzzleError(
                f"{named_by} names post {post}, but the posts are numbered 0 to {len(self.posts) - 1}."
            )


def path_between(a: Post, b: Post) -> Path:
    """A path with its lower post first."""
    return (a, b) if a < b else (b, a)


def post_name(post: Post) -> str:
    """A to Z, then AA, AB and so on: on the board, a number is a count of paths."""
    rounds, letter = divmod(post, 26)
    return (post_name(rounds - 1) if rounds else "") + chr(ord("A") + letter)
