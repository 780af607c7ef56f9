"""Imports run one way, wherever in a file they stand."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pathpairs

PACKAGE = Path(pathpairs.__file__).parent
# A part may import only itself and those on the lines below it.
LAYERS = [
    "__init__ __main__",
    "api cli worker",
    "arguments notebook numberlink.grading numberlink.datasets",
    "numberlink.reading numberlink.levels numberlink.repair numberlink.hints",
    "numberlink.photo numberlink.generate numberlink.counting numberlink.marking",
    "numberlink.solve",
    "numberlink.graph numberlink.formats numberlink.render",
    "numberlink.check numberlink.style numberlink.fingerprint",
    "numberlink.puzzle",
    "numberlink.geometry numberlink.bits numberlink.__init__ trail",
    "support",
    "errors",
]
DEPTH = {part: depth for depth, line in enumerate(LAYERS) for part in line.split()}
FILES = {".".join(file.relative_to(PACKAGE).with_suffix("").parts): file for file in PACKAGE.rglob("*.py")}


def imported_by(module):
    for node in ast.walk(ast.parse(FILES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] == "pathpairs":
            parts = node.module.split(".")[1:]
            for name in {alias.name for alias in node.names} - {"__version__"}:
                choices = [*parts, name], [*parts, name, "__init__"], parts, [*parts, "__init__"]
                yield next(filter(FILES.__contains__, map(".".join, choices)))


def part_of(module):
    return ".".join(module.split(".")[: 1 + module.startswith("numberlink.")])


IMPORTS = {module: set(imported_by(module)) for module in FILES}
CROSSINGS = {(part_of(module), part_of(other)) for module in FILES for other in IMPORTS[module]}


def test_no_module_imports_itself_by_any_road():
    assert set(TopologicalSorter(IMPORTS).static_order()) == set(FILES)


def test_each_part_imports_only_those_below_it():
    assert {
        (part, other) for part, other in CROSSINGS if part != other and DEPTH[part] >= DEPTH[other]
    } == set()


def test_the_two_games_know_nothing_of_each_other():
    assert {("numberlink", "trail"), ("trail", "numberlink")}.isdisjoint(
        (part.split(".")[0], other.split(".")[0]) for part, other in CROSSINGS
    )
