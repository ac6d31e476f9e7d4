"""Says what to do when Qt cannot start. Qt does the translating, so these texts go without it."""

import os
import sys
from collections.abc import Collection
from typing import NamedTuple

from maumau_qt.paths import RESOURCES


class Library(NamedTuple):
    file: str
    package: str  # in Debian and Ubuntu
    purpose: str


def linux_libraries() -> list[Library]:
    lines = (RESOURCES / "linux-libraries.txt").read_text(encoding="utf-8").splitlines()
    return [Library(*line.split()) for line in lines if not line.startswith("#")]


def why_not_loaded(error: ImportError) -> str:
    return _install_advice(("qt", _platform())) or (
        "Mau-Mau cannot load one of its parts. Please install the game again.\n"
        "Mau-Mau kann eines seiner Teile nicht laden. Bitte installiere das Spiel noch einmal.\n"
        f"({error})"
    )


def why_no_window() -> str:
    """After Qt has found no way to show one."""
    asked_for = os.environ.get("QT_QPA_PLATFORM", "")
    if sys.platform == "linux" and (not asked_for or asked_for.startswith(("xcb", "wayland"))):
        return _no_display() or _install_advice([_platform()]) or _unreachable_display()
    return (
        "Mau-Mau cannot open a window. Unset QT_QPA_PLATFORM, or install the game again.\n"
        "Mau-Mau kann kein Fenster öffnen. Entferne QT_QPA_PLATFORM oder installiere das Spiel "
        "noch einmal.\n"
        f"(QT_QPA_PLATFORM={asked_for})"
    )


def _platform() -> str:
    return "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"


def _display() -> str:
    return os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY", "")


def _no_display() -> str:
    if _display():
        return ""
    return (
        "Mau-Mau finds no display. Start it on a desktop, or connect with `ssh -X`. "
        "`maumau --help` lists the commands that need no display.\n"
        "Mau-Mau findet keinen Bildschirm. Starte es auf einem Desktop oder verbinde dich mit "
        "`ssh -X`. `maumau --help` nennt die Befehle, die keinen Bildschirm brauchen."
    )


def _unreachable_display() -> str:
    return (
        f"Mau-Mau cannot reach the display {_display()}. "
        "Start it on your desktop, as the user who is logged in there.\n"
        f"Mau-Mau erreicht den Bildschirm {_display()} nicht. "
        "Starte es auf deinem Desktop, unter dem Konto, das dort angemeldet ist."
    )


def _install_advice(purposes: Collection[str]) -> str:
    if sys.platform != "linux":
        return ""
    missing = [lib for lib in linux_libraries() if lib.purpose in purposes and _lacks(lib.file)]
    if not missing:
        return ""
    files = ", ".join(library.file for library in missing)
    packages = " ".join(sorted({library.package for library in missing}))
    return (
        "Mau-Mau lacks system libraries. On Debian or Ubuntu, this installs them:\n"
        "Mau-Mau fehlen Systembibliotheken. Unter Debian oder Ubuntu installierst du sie so:\n"
        f"\n    sudo apt install {packages}\n\n({files})"
    )


def _lacks(library: str) -> bool:
    from ctypes import CDLL

    try:
        CDLL(library)
    except OSError as error:
        # One that is there may still fail for want of another, which is then named instead.
        # A frozen build wraps the loader's error in one of its own.
        return library in str(error.__cause__ or error)
    return False
