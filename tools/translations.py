"""Collects the source texts into the Qt Linguist files, and compiles those for the game.

Run it after changing a text, translate in ``pyside6-linguist``, and run it again. The compiled
files are committed, so that installing needs no Qt tool.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
CATALOGUES = ROOT / "resources" / "i18n"


def qt_tool(name: str, *arguments: object) -> None:
    """What the command ``pyside6-NAME`` does. Windows' Python under Wine has no such commands."""
    tool = f"from PySide6.scripts.pyside_tool import {name}; {name}()"
    subprocess.run([sys.executable, "-c", tool, *map(str, arguments)], check=True)


def collect(catalogue: Path) -> None:
    # English is the source language, and needs a translation only for its plurals.
    scope = ["-pluralonly"] if catalogue.stem.endswith("_en") else []
    sources = [*sorted(ROOT.glob("maumau_qt/**/*.py")), *sorted(ROOT.glob("resources/**/*.qml"))]
    options = ["-silent", "-no-obsolete", "-locations", "none", "-source-language", "en"]
    alias = ["-tr-function-alias", "translate+=Text"]
    qt_tool("lupdate", *options, *scope, *alias, *sources, "-ts", catalogue)


def compile_catalogue(catalogue: Path) -> None:
    qt_tool("lrelease", "-silent", catalogue, "-qm", catalogue.with_suffix(".qm"))


def main() -> int:
    for catalogue in sorted(CATALOGUES.glob("*.ts")):
        collect(catalogue)
        compile_catalogue(catalogue)
    return 0


if __name__ == "__main__":
    sys.exit(main())
