"""Runs qmllint with the types that Python registers. Name files to check only those."""

import subprocess
import sys
import tempfile
from pathlib import Path

import PySide6
from translations import ROOT, qt_tool

MODULE = "MauMau"


def describe_models(folder: Path) -> None:
    """Write the type information that a C++ build would have made."""
    sources = sorted(ROOT.glob("maumau_qt/**/*.py"))
    registered = [path for path in sources if "QML_IMPORT_NAME" in path.read_text(encoding="utf-8")]
    folder.mkdir()
    dump = folder / "models.json"
    qt_tool("metaobjectdump", "--quiet", "--out-file", dump, *registered)
    core = next(Path(PySide6.__file__).parent.glob("**/qt6core_*metatypes.json"))
    qt_tool(
        "qmltyperegistrar",
        *("--generate-qmltypes", folder / "models.qmltypes", "-o", folder / "unused.cpp"),
        *("--import-name", MODULE, "--major-version", 1, "--minor-version", 0),
        *("--foreign-types", core, dump),
    )
    qmldir = f"module {MODULE}\ntypeinfo models.qmltypes\ndepends QtQuick\n"
    (folder / "qmldir").write_text(qmldir, encoding="utf-8")


def main() -> int:
    # By a relative path, qmllint does not recognise a singleton.
    named = [Path(name).resolve() for name in sys.argv[1:]]
    files = named or sorted(
        [*ROOT.glob("resources/qml/**/*.qml"), *ROOT.glob("resources/qml/**/*.js")]
    )
    with tempfile.TemporaryDirectory() as imports:
        describe_models(Path(imports) / MODULE)
        try:
            qt_tool("qmllint", "--max-warnings", 0, "-I", imports, *files)
        except subprocess.CalledProcessError:
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
