"""Gathers the licences of all that a frozen build carries, and stops if one is missing."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path
from string import Template

from pruning import Entry, is_from_linux
from PySide6.QtCore import qVersion

# A licence's file name, and its text.
Licences = dict[str, str]

_TEXTS = Path(__file__).parent / "licences"
_QT = ("LGPL-3.0.txt", "GPL-3.0.txt", "Qt-third-party.txt")
_QT_WHEELS = re.compile(r"pyside6|shiboken6", re.IGNORECASE)
# Qt's wheels hold no licence text, and others' libraries come with them or with Python.
_BY_FILE_NAME = {
    r"(vcruntime|msvcp|concrt)140": "Microsoft-runtime.txt",
    r"libicu(data|i18n|uc)\.": "ICU.txt",
    r"(lib)?expat\b": "expat.txt",
    r"(lib)?ffi\b": "libffi.txt",
    r"(lib)?sqlite3\.": "SQLite.txt",
    r"zlib1?\.dll|libz\.": "zlib.txt",
}
_QT_FILE = re.compile(r"(lib)?(Qt|pyside6|shiboken6?\.)|.*/(plugins|qml)/", re.IGNORECASE)
_PYTHON_FILE = re.compile(r"(lib)?python3[\d.]*\.(dll|so|dylib)|Python$")
_LIBRARIES = ("BINARY", "EXTENSION")


def gather(folder: Path, entries: Iterable[Entry]) -> None:
    """``entries``: the build's modules and files."""
    licences = _pythons() | _of_wheel("pyinstaller") | {"README.txt": _readme()}
    contents = []
    for entry in entries:
        if entry[2] in _LIBRARIES:
            found = _of_library(entry)
            contents.append(f"{entry[0]}: {', '.join(found)}\n")
            licences |= found
        elif wheel := _wheel_with(entry[1]):
            licences |= _of_wheel(wheel)
        elif "site-packages" in Path(entry[1]).parts:
            raise _unknown(entry[1])
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, text in (licences | {"CONTENTS.txt": "".join(sorted(contents))}).items():
        (folder / name).write_text(text, encoding="utf-8")


def _of_library(entry: Entry) -> Licences:
    target, source = entry[0].replace("\\", "/"), Path(entry[1])
    for pattern, licence in _BY_FILE_NAME.items():
        if re.match(pattern, source.name, re.IGNORECASE):
            return _ours(licence)
    if wheel := _wheel_with(entry[1]):
        if not _QT_WHEELS.match(wheel) or _QT_FILE.match(source.name) or _QT_FILE.match(target):
            return _of_wheel(wheel)
    elif _PYTHON_FILE.match(source.name) or (
        entry[2] == "EXTENSION" and source.parent.name in ("lib-dynload", "DLLs")
    ):
        return _pythons()
    elif is_from_linux(entry) and (found := _of_debian_package(source)):
        return found
    raise _unknown(entry[1])


def _unknown(source: str) -> SystemExit:
    return SystemExit(f"The build would carry {source}, for which no licence is known.")


@cache
def _ours(*names: str) -> Licences:
    return {name: (_TEXTS / name).read_text(encoding="utf-8") for name in names}


def _readme() -> str:
    qt, pyside = qVersion(), metadata.version("PySide6-Essentials")
    words = Template(_ours("README.txt")["README.txt"])
    return words.substitute(qt=qt, series=qt.rpartition(".")[0], pyside=pyside)


@cache
def _pythons() -> Licences:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    licence = next(file for folder in folders for file in folder.glob("LICENSE*.txt"))
    return {"Python.txt": licence.read_text(encoding="utf-8")} | _ours("Python-third-party.txt")


def _wheel_with(source: str) -> str | None:
    return _installed_files().get(Path(source))


@cache
def _installed_files() -> dict[Path, str]:
    wheels = {wheel.name: wheel.files or () for wheel in metadata.distributions()}
    return {Path(str(file.locate())): name for name, files in wheels.items() for file in files}


@cache
def _of_wheel(name: str) -> Licences:
    if _QT_WHEELS.match(name):
        return _ours(*_QT)
    texts = [
        file.read_text(encoding="utf-8")
        for file in metadata.files(name) or ()
        if file.parts[0].endswith(".dist-info")
        and file.name.startswith(("LICEN", "COPYING", "NOTICE"))
    ]
    if not texts:
        raise SystemExit(f"The build would carry {name}, which comes without a licence text.")
    return {f"{name}.txt": "\n\n".join(texts)}


def _of_debian_package(library: Path) -> Licences:
    if not shutil.which("dpkg-query"):
        return {}
    search = ["dpkg-query", "--search", f"*/{library.resolve().name}"]
    owner = subprocess.run(search, capture_output=True, encoding="utf-8", check=False).stdout
    if not owner:
        return {}
    licence = Path("/usr/share/doc", owner.split(":")[0], "copyright")
    return {f"{library.name.split('.')[0]}.txt": licence.read_text(encoding="utf-8")}
