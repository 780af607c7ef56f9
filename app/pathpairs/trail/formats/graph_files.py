"""The files of graph programs, which networkx reads: GraphML, GEXF, GML and Pajek."""

import re
import sys
import warnings
from io import BytesIO
from typing import Any

from pathpairs.errors import FormatError, LimitError
from pathpairs.trail.formats.edges import Edges
from pathpairs.trail.formats.lines import check_paths
from pathpairs.trail.libraries import require

_SIGNATURES = {
    "GraphML": re.compile(r"\s*+<(?s:.{0,2000}?)(?<=<)graphml\b"),
    "GEXF": re.compile(r"\s*+<(?s:.{0,2000}?)(?<=<)gexf\b"),
    "GML": re.compile(r"(?:\s*+(?:#|Creator|Version).*+){0,20}\s*+graph\s*+\["),
    "Pajek": re.compile(r"(?:\s*+(?:%|\*network).*+){0,20}\s*+\*vertices\b", re.IGNORECASE),
}
_EDGE = re.compile(r"<edge\b|\bedge\s*+\[")


def read_graph_file(text: str) -> Edges | None:
    kind = next((kind for kind, signature in _SIGNATURES.items() if signature.match(text)), None)
    if kind is None:
        return None
    if sys.platform == "emscripten":
        raise FormatError(
            f"The page does not read {kind}, though the command line does. Save it as CSV or Graphviz."
        )
    check_paths(len(_EDGE.findall(text)) or text.count("\n") // 2)
    graph, edges = _parsed(kind, text), Edges()
    for a, b, data in graph.edges(data=True):
        written = next((str(data[key]) for key in ("length", "weight", "Weight", "value") if key in data), "")
        edges.add(str(a), str(b), graph.is_directed(), edges.length(written, f"The path from {a} to {b}"))
    return edges


def _parsed(kind: str, text: str) -> Any:
    require("networkx", f"A {kind} file")
    import networkx

    try:
        with warnings.catch_warnings(action="ignore"):
            if kind == "GraphML":
                return networkx.parse_graphml(text.lstrip(), force_multigraph=True)
            if kind == "GEXF":
                return networkx.read_gexf(BytesIO(text.lstrip().encode()))
            if kind == "GML":
                has_labels = re.search(r"node\s*+\[[^]]{0,500}?\blabel\b", text)
                return networkx.parse_gml(text, label="label" if has_labels else "id")
            if all(re.search(rf"(?im)^\*{part}\s*?\n\s*+\d", text) for part in ("arcs", "edges")):
                raise FormatError("it mixes arcs and edges")
            return networkx.parse_pajek(text)
    except RecursionError:
        raise LimitError(f"The {kind} file is nested too deeply.") from None
    # Its parsers raise whatever the damage happens to cause.
    except Exception as error:
        raise FormatError(f"The {kind} file cannot be read: {str(error)[:200].rstrip('.')}.") from None
