"""A Mermaid flowchart. Posts go by their ids, and a link's label is its length if it is a number."""

import re
from itertools import pairwise, product

from pathpairs.trail.formats.edges import Edges, is_amount
from pathpairs.trail.formats.lines import Line

_HEADING = re.compile(
    r"\s*+(?:(?:graph|flowchart) ++(?:LR|RL|TB|TD|BT)|flowchart|graph(?=\s*+;))\s*+(?:;|$)", re.IGNORECASE
)
_NO_LINKS = re.compile(
    r"(?:subgraph|end|style|classDef|class|click|linkStyle|direction|accTitle|accDescr)(?:[\s:]|$)(?!\s*+[-=&])"
)
_QUOTED = re.compile(r'"([^"]*+)"')
_SHAPE = re.compile(r"@?[([{][^][(){}]*+[])}]|(?<=\w)>[^][]*+\]|:::\w++")
_MOST_BRACKETS = 4
_LABEL_INSIDE = re.compile(r"(?<![-=.])(<?)(?:--|==|-\.)\s++([^-=>|]{1,200}?)\s*+(?:-{2,}+|={2,}+|\.-++)(>?)")
_LINK = re.compile(
    r"\s*+(<|(?<=\s)[ox])?(-{2,}+|={2,}+|-\.++-|~{3,}+)(>|[ox](?=[\s|]))?\s*+(?:\|([^|]*+)\|)?\s*+"
)
_ID = re.compile(r"\w++(?>(?:[-.]\w++)*)")


def read_mermaid(lines: list[Line], _text: str) -> Edges | None:
    if lines[0].text.strip() == "---":
        lines = lines[
            next((at for at, line in enumerate(lines) if at and line.text.strip() == "---"), -1) + 1 :
        ]
    is_bare = len(lines) > 1 and "--" in lines[-1].text
    if not lines or not (heading := _HEADING.match(lines[0].text + ";" * is_bare)):
        return None
    edges = Edges()
    for line in [Line(lines[0].number, lines[0].text[heading.end() :]), *lines[1:]]:
        text = _QUOTED.sub(lambda label: label[1] if is_amount(label[1]) else "text", line.text).partition(
            "%%"
        )[0]
        for _ in range(_MOST_BRACKETS):
            text = _SHAPE.sub("", text)
        for statement in map(str.strip, text.split(";")):
            if statement and not _NO_LINKS.match(statement):
                _add(statement, line, edges)
    return edges


def _add(statement: str, line: Line, edges: Edges) -> None:
    parts = _LINK.split(_LABEL_INSIDE.sub(r"\1---\3|\2|", " ".join(statement.split())))
    groups = [[name.strip() for name in group.split("&")] for group in parts[::5]]
    if not all(_ID.fullmatch(name) for group in groups for name in group):
        raise line.refused('is not a Mermaid link, such as "A --- B" or "A -->|3| B".')
    for at, (firsts, seconds) in enumerate(pairwise(groups)):
        tail, stroke, head, label = parts[5 * at + 1 : 5 * at + 5]
        length = edges.length(label, line) if label and is_amount(label) else None
        for a, b in () if "~" in stroke else product(firsts, seconds):
            edges.add(
                b if tail and not head else a, a if tail and not head else b, bool(head) != bool(tail), length
            )
