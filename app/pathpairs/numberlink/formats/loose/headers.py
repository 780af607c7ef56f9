"""Lines that give a board's size or its number of pairs. They only settle doubts about the grid."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import product

from pathpairs.numberlink.puzzle import Puzzle

_MEASURES = {"width": "width|col(?:umn)?s?", "height": "height|rows?", "pairs": "pairs?|colou?rs|flows"}
_WORDS = "|".join([*_MEASURES.values(), "size|dimensions?|grid|board|lines|by|[whnx]"])
_NUMBER = r"[1-9][0-9]{0,2}+(?![0-9])"
_BARE = re.compile(rf"{_NUMBER}(?:(?: ?[,;\t] ?| {{1,3}}){_NUMBER}){{0,2}}")
_WORDED = re.compile(rf"(?>(?:{_WORDS}|{_NUMBER}|[ \t,;:=×*()])+)", re.IGNORECASE)
_HAS_WORDS = re.compile(r"[a-z]{2}|[:=]|[0-9] ?[x×*] ?[0-9]", re.IGNORECASE)
_NAMED = re.compile("|".join(f"(?P<{name}>{words})" for name, words in _MEASURES.items()), re.IGNORECASE)
_LONGEST = 80


def is_header(text: str) -> bool:
    bare = text.replace('"', "").lstrip(" ").rstrip(" \t,;")
    if len(bare) > _LONGEST or bare.count("*") > 1 or not _numbers(bare):
        return False
    return bool(_BARE.fullmatch(bare) or (_WORDED.fullmatch(bare) and _HAS_WORDS.search(bare)))


def are_too_many(headers: Sequence[str]) -> bool:
    """A count of puzzles, two sides and the pairs are all that headers have to say."""
    return sum(len(_numbers(header)) for header in headers) > 4


def possible_sizes(headers: Sequence[str]) -> set[tuple[int, int]]:
    """Every width and height that the headers could mean, since authors differ on the order."""
    numbers = [number for header in headers for number in _numbers(header)][:4]
    return set(product(numbers, numbers))


def agree(headers: Sequence[str], puzzle: Puzzle) -> bool:
    facts = Counter((puzzle.width, puzzle.height, len(puzzle.pairs)))
    stated = Counter(number for header in headers for number in _numbers(header))
    return stated <= facts and all(_line_agrees(header, puzzle) for header in headers)


def _line_agrees(header: str, puzzle: Puzzle) -> bool:
    facts = {"width": puzzle.width, "height": puzzle.height, "pairs": len(puzzle.pairs)}
    numbers = _numbers(header)
    names = [match.lastgroup or "" for match in _NAMED.finditer(header)]
    if len(names) == len(numbers):
        return numbers == [facts[name] for name in names]
    if len(numbers) != 2:
        return True
    side_and_pairs = puzzle.width == puzzle.height and not re.search("[xX×*]", header)
    return sorted(numbers) == sorted((puzzle.width, puzzle.height)) or (
        side_and_pairs and len(set(numbers)) == 2
    )


def _numbers(header: str) -> list[int]:
    return [int(number) for number in re.findall("[0-9]+", header)]
