"""The frozen build's choice of files, under the names that each system gives them."""

import re
import subprocess
import sys

import pruning
import pytest

from maumau_qt.paths import RESOURCES

# Where Qt is, and what it calls a library, a plug-in and FFmpeg.
SYSTEMS = {
    "linux": ("PySide6/Qt/", "lib/libQt6{}.so.6", "lib{}.so", "lib/libavcodec.so.61"),
    "windows": ("PySide6\\", "Qt6{}.dll", "{}.dll", "avcodec-61.dll"),
    "macos": (
        "PySide6/Qt/",
        "lib/Qt{0}.framework/Versions/A/Qt{0}",
        "lib{}.dylib",
        "lib/libavcodec.61.dylib",
    ),
}


@pytest.mark.parametrize("system", SYSTEMS)
def test_only_what_the_game_loads_is_kept(system):
    qt, library, plugin, ffmpeg = SYSTEMS[system]
    library, plugin = library.format, plugin.format
    needed = {
        f"plugins/imageformats/{plugin('qsvg')}": [library("Svg")],
        f"qml/QtQuick/Shapes/{plugin('qmlshapesplugin')}": [library("QuickShapes")],
        library("Svg"): [library("Core")],
        library("QuickShapes"): [],
        library("Core"): [],
    }
    unused = {
        f"plugins/multimedia/{plugin('ffmpegmediaplugin')}": [library("Core"), ffmpeg],
        f"qml/QtQuick/Pdf/{plugin('pdfquickplugin')}": [library("Pdf")],
        library("Pdf"): [library("Core")],
        ffmpeg: [],
    }
    links = needed | unused
    kept = pruning.prune([(qt + name, name, "BINARY") for name in links], links.get)
    assert [source for _, source, _ in kept] == list(needed)


def test_the_systems_own_libraries_and_dangling_links_are_left_out():
    entries = [
        ("libstdc++.so.6", "/lib/libstdc++.so.6", "BINARY"),
        ("libQt6Pdf.so.6", "PySide6/Qt/lib/libQt6Pdf.so.6", "SYMLINK"),
        ("libavutil.so.59", "PySide6/Qt/lib/libavutil.so.59", "SYMLINK"),
        ("libxcb-cursor.so.0", "/lib/libxcb-cursor.so.0", "BINARY"),
        ("maumau_qt/resources/qml/pv/Lcd.qml", "Lcd.qml", "DATA"),
    ]
    assert pruning.prune(entries, lambda source: []) == entries[3:]


@pytest.mark.parametrize(
    "name", ["libcrypto-3-x64.dll", "libssl.3.dylib", "ucrtbase.dll", "api-ms-win-crt-l1-1-0.dll"]
)
def test_openssl_and_parts_of_windows_are_left_out(name):
    assert pruning.prune([(name, name, "BINARY")], lambda source: []) == []


def test_the_whole_game_loads_without_the_modules_that_are_left_out():
    script = f"""
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys({pruning.UNUSED_MODULES}))
import maumau_qt
for module in pkgutil.walk_packages(maumau_qt.__path__, "maumau_qt."):
    importlib.import_module(module.name)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert done.returncode == 0, done.stderr


def test_every_qml_module_that_we_import_is_kept():
    sources = (path.read_text(encoding="utf-8") for path in RESOURCES.rglob("*.qml"))
    imported = {name for text in sources for name in re.findall(r"^import (Qt[\w.]+)", text, re.M)}
    assert "QtQuick" in imported
    assert imported <= pruning.QML_MODULES
