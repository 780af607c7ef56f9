"""Graph files of every kind. A path is written here as `A-B`, `A>B` or `A-B:3`."""

import networkx
import pytest

from pathpairs.errors import FormatError, LimitError
from pathpairs.trail.reading import read_one

PLAIN, ARROWS, MEASURED = "A-B B-C C-A", "A>B B>C C>A", "A-B:3 B-C:2.5 C-A:4"


def read(text):
    park = read_one(text).park
    lengths = [f":{length}" for length in park.lengths] or [""] * len(park.paths)
    return " ".join(
        f"{park.names[a]}{'>' if path in park.one_way else '-'}{park.names[b]}{lengths[path]}"
        for path, (a, b) in enumerate(park.paths)
    )


READ = {
    PLAIN: [
        "u,v\nA,B\nB,C\nC,A",
        "u v\nA B\nB C\nC A",
        "From - To\nA - B\nB - C\nC - A",
        "sep=;\nnode1;node2\nA;B\nB;C\nC;A",
        ",source,target\n0,A,B\n1,B,C\n2,C,A",
        "id,street,to,from\n1,elm,B,A\n2,oak,C,B\n3,ash,A,C",
        "Streets,,\n,,\nTown A,Town B,Road\nA,B,elm\nB,C,oak\nC,A,ash",
        "| from | to |\n|---|---|\n| A | B |\n| B | C |\n| C | A |",
        "A-B, B-C and C-A",
        "AB, BC and CA",
        "A to B, B to C and C to A",
        "V1,V2\nA,B\nB,C\nC,A",
        ",0,1\n0,A,B\n1,B,C\n2,C,A",
        "n,p,q\n1,A,B\n2,B,C\n3,C,A",
        "Stop,Next stop,Line\nA,B,red\nB,C,red\nC,A,blue",
        "Where,,What\nfrom,to,road\nA,B,elm\nB,C,oak\nC,A,ash",
        "A-B, B-C, and C-A.",
        "Our garden\nA-B\nB-C\nC-A",
        "Park A\nA-B\nB-C\nC-A",
        "The three bridges\nEdges:\nA B\nB C\nC A",
        "Our garden\nA,B\nB,C\nC,A",
        "V = {A, B, C}\nE = {AB, BC, CA}",
        "3 3\nA B\nB C\nC A",
        "A: B\nB: C\nC: A",
        "graph { A -- B -- C -- A }",
        'strict graph "x y" {\n rankdir=LR; node [shape = box]\n'
        ' /* all */ A:n -- B; B -- A\n subgraph s { B -- "C" }\n C -- A }',
        "digraph { edge [dir=none]; A -> B; B -> C; C -> A }",
        "graph LR\n A --- B\n B --- C\n C --- A",
        '```mermaid\nflowchart TD\n%% a note\nA["The (old) gate"] --- B((Pond)) -.- C;\n'
        "C <-->|path| A\nstyle A fill:#f9f\n```",
    ],
    ARROWS: [
        "A -> B\nB->C\nA <- C",
        "A → B → C → A",
        "A->B B->C C->A",
        "A->B, B->C and C->A",
        "Source,Target,Type\nA,B,Directed\nB,C,Directed\nC,A,Directed",
        "from,to,oneway\nA,B,yes\nB,C,TRUE\nA,C,-1",
        "digraph G { A -> B; B -> C; A -> C [dir=back] }",
        "graph TD; A-->B; B -- then --> C ==> A",
        "  A B C\nA 0 1 0\nB 0 0 1\nC 1 0 0",
    ],
    MEASURED: [
        "A B 3\nB C 2.5\nC A 4",
        "A-B 3\nB - C: 2.5\nC-A, 4",
        "A-B (3), B-C (2.5), C-A (4)",
        "A;B;3\nB;C;2,5\nC;A;4",
        "AB: 3\nBC: 2.5\nCA: 4",
        "A B {'weight': 3}\nB C {'weight': 2.5}\nC A {'weight': 4}",
        "[('A', 'B', 3), ('B', 'C', 2.5), ('C', 'A', 4)]",
        "one two far\nA B 3\nB C 2.5\nC A 4",
        "Hier;Dort;Weite\nA;B;3\nB;C;2,5\nC;A;4,0",
        'name,u,v,lanes,length_m\n"Elm, upper",A,B,1,3 m\noak,B,C,2,2.5 m\nash,C,A,1,4 m',
        'graph { A -- B [label="3"]; B -- C [weight=2.5, color=red]; C -- A [len=4] }',
        "graph LR\nA ---|3| B\nB -- 2.5 --- C\nC ---|4| A",
    ],
    "A-B A-C B-C": [
        "A: B C\nB: A C\nC: A B",
        "A: B, C\nB: C\nC:",
        '{"A": ["B", "C"], "B": ["A", "C"], "C": ["A", "B"]}',
        "g = {\n 'A': ['B', 'C'],\n 'B': ['A', 'C'],\n 'C': ['A', 'B'],\n}",
        "#-c\n# GMT Mon\n# \nA B C\nB C\nC",
        ",A,B,C\nA,0,1,1\nB,1,0,1\nC,1,1,0",
        "A B C\n0 1 1\n1 0 1\n1 1 0",
        "graph { A -- {B C}; B -- C }",
        "flowchart LR\nA --- B & C\nB --- C",
    ],
    "0-1 0-2 1-2": [
        "0 1 1\n1 0 1\n1 1 0",
        "[[0, 1, 1], [1, 0, 1], [1, 1, 0]]",
        "3\n011\n101\n110",
        ",0,1,2\n0,0,1,1\n1,1,0,1\n2,1,1,0",
    ],
    "1-2 2-3 3-1": [
        "3 3\n1 2\n2 3\n3 1",
        "3\n3\n1 2\n2 3\n3 1",
        "c a triangle\np edge 3 3\ne 1 2\ne 2 3\ne 3 1",
        "%%MatrixMarket matrix coordinate pattern symmetric\n3 3 3\n1 2\n2 3\n3 1",
        "Here,There\n1,2\n2,3\n3,1",
        "x y\n1 2\n2 3\n3 1",
        "1 gate\n2 pond\n3 hill\n#\n1 2\n2 3\n3 1",
        "1\n2\n3\n1 2\n2 3\n3 1",
        "Nodes: 3\nEdges: 3\n1 2\n2 3\n3 1",
        '{"edges": [[1, 2], [2, 3], [3, 1]]}',
    ],
    "1-2:3 2-3:4 3-1:5": ["1 2 3\n2 3 4\n3 1 5", "3 3\n1 2 3\n2 3 4\n3 1 5"],
    "0-1 0-1 0-2 1-3 3-3": ["0 2 1 0\n2 0 0 1\n1 0 0 0\n0 1 0 2"],
    "A-B:7 A-C:9": ["\tA\tB\tC\nA\t-\t7\t9\nB\t7\t-\t-\nC\t9\t-\t-", "A: B(7), C(9)\nB: A(7)\nC: A(9)"],
    "1>2 2>1 2>3": ["1 -> 2\n2 -> 1,3", "1: 2\n2: 1 3"],
    "1>2:7 2>1:9": ["1 -> 2, 7\n2 -> 1, 9", "1 -> 2: 7\n2 -> 1: 9"],
    "A>B B-C": ["A -> B - C", "digraph { A -> B; B -> C [dir=both] }"],
    "York-Leeds:24 Leeds-Hull:60": ["York - Leeds 24\nLeeds - Hull 60"],
    "1>2:3": ['{"directed": true, "links": [{"source": 1, "target": 2, "weight": 3}]}'],
    "Hall-Room 1 Hall-Room 2": ["Hall - Room 1\nHall - Room 2"],
    "York-Leeds Leeds-Hull": ["Town A,Town B\nYork,Leeds\nLeeds,Hull"],
    "4-6 6-4 5-4": ["4 - 6\n6 - 4\n5 - 4"],
    "Gate>Old Mill": ["Gate -> Old Mill"],
    "Ely-Bath:4 York-Hull:1 Hull-York:2": ["Ely,Bath,4\nYork,Hull,1\nHull,York,2"],
    "u-v v-w w-u": ["u,v\nv,w\nw,u"],
    "A-B C-D": ["A B\nC D", "A,B\nC,D"],
    "Café-Pond Pond-Café": ["Caf\u00e9,Pond\nPond,Cafe\u0301"],
}


@pytest.mark.parametrize(
    ("text", "paths"), [(text, paths) for paths, texts in READ.items() for text in texts]
)
def test_a_file_gives_its_paths(text, paths):
    assert read(text) == read(text.replace("\n", "\r\n") + "\n\n") == paths


@pytest.mark.parametrize("write", ["generate_graphml", "generate_gexf", "generate_gml", "generate_pajek"])
def test_the_files_of_graph_programs(write):
    graph = networkx.DiGraph([("A", "B", {"weight": 3}), ("B", "A", {"weight": 2.5})])
    text = "\n".join(getattr(networkx, write)(graph))
    assert read(text) == "A>B:3 B>A:2.5"
    with pytest.raises(FormatError):
        read(text[: text.index("B") + 1])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Home town,Away town\nYork,Leeds\nLeeds,Hull", "Line 1, .* may be a path or a heading"),
        ("Graph 1\n1 2\n2 3", "Line 1, .* may be a path or a heading"),
        ("A-B\nB-C\nC-D\nThe end", "Line 4, .* may be a title"),
        ("4 3\n1 2\n2 3\n3 1", "Line 1, .* may be a path, or counts"),
        ("3\n7\n1 2\n2 3", "Line 2, .* looks like a count"),
        ("0 5 0\n0 0 7\n2 0 0", "may begin a matrix"),
        ("A,B,elm,3\nB,C,oak,4", "needs a heading"),
        ("from,to,km\nA,B,1\nB,C,far", "Line 3, .* A length is a number"),
        ('from,to,m\nA,B,"1,200"', "could be 1200 or 1.200"),
        ("from,to,length\nA,B,1 km\nB,C,300 m", "one unit"),
        ("from,to\nA,B\nC,", 'Line 3, .* no post under "to"'),
        ("1 2 3\n2 3\n3 1", "Line 1, .* may be a list of the posts"),
        ("Week - three\nA-B\nB-C", "Line 1, .* may be a path or a heading"),
        ("A,B,2\nTotal,,2", "Line 2, .* empty cell"),
        ("from,to,km\nA,B,2\nB,C,", "Line 3, .* no length"),
        ("x1,y1,x2,y2\n0,0,1,0\n1,0,1,1", "coordinates"),
        ("A B -3", "0 or more"),
        ("graph {\n a -- ; }", "Graphviz file cannot be read at line"),
        ("graph LR\nA --- B\nB ?? C", "Line 3, .* not a Mermaid link"),
    ],
)
def test_what_is_unclear_is_refused_by_its_line(text, words):
    with pytest.raises(FormatError, match=words):
        read(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("graph {" + "{" * 5 + "a" + "}" * 6, "nested too deeply"),
        ("graph { " + "a -- b -- c; " * 8000 + "}", "over 100,000 characters"),
        (("0 " * 1002 + "\n") * 1002, "too many rows"),
    ],
    ids=["deep", "long", "matrix"],
)
def test_a_file_past_a_limit_is_refused(text, words):
    with pytest.raises(LimitError, match=words):
        read(text)
