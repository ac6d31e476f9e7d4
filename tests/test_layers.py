"""A module imports only from its own layer and those before it."""

import ast
import sys
from pathlib import Path

import pytest

import maumau_qt

PACKAGE = Path(maumau_qt.__file__).parent
LAYERS = ["paths", "engine", "players", "record", "table", "analysis", "storage", "cli", "models"]
MODULES = sorted(PACKAGE.rglob("*.py"))


def layer_of(dotted):
    """What starts the program comes after every layer."""
    name = dotted.split(".")[1]
    return LAYERS.index(name) if name in LAYERS else len(LAYERS)


def dotted(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            yield from (f"{node.module}.{a.name}" for a in node.names if a.name != "__version__")


@pytest.mark.parametrize("path", MODULES, ids=dotted)
def test_imports_point_one_way(path):
    module = dotted(path)
    layer = layer_of(module)
    for name in imports(path):
        package = name.split(".")[0]
        if package == "maumau_qt":
            assert layer_of(name) <= layer, name
        elif package in ("PySide6", "shiboken6"):
            assert layer >= LAYERS.index("models") or module == "maumau_qt.words.language", name
        elif LAYERS[layer : layer + 1] == ["engine"]:
            assert package in sys.stdlib_module_names, name
