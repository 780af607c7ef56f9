"""Graph files as people have them. Each reader knows its own signature, and gives None for any other."""

from pathpairs.trail.formats.adjacency import read_adjacency
from pathpairs.trail.formats.counted import read_counted
from pathpairs.trail.formats.edge_list import read_edge_list
from pathpairs.trail.formats.edges import Edges, ParkReading, park_of
from pathpairs.trail.formats.graph_files import read_graph_file
from pathpairs.trail.formats.graphviz import read_graphviz
from pathpairs.trail.formats.lines import written_lines
from pathpairs.trail.formats.matrix import read_matrix
from pathpairs.trail.formats.mermaid import read_mermaid
from pathpairs.trail.formats.table import read_table


def read_graph(text: str) -> ParkReading:
    return park_of(_edges(text))


def _edges(text: str) -> Edges:
    if edges := read_graph_file(text):
        return edges
    lines = written_lines(text)
    for read in read_graphviz, read_mermaid, read_counted, read_matrix, read_adjacency, read_table:
        if lines and (edges := read(lines, text)):
            return edges
    return read_edge_list(lines)
