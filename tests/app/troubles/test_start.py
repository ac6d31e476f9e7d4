"""What a player learns when the game cannot start as asked."""

import ctypes
import sys

import pytest

from maumau_qt import __main__
from maumau_qt.app.troubles import system
from tests.app.troubles.program import run

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="others always have a display")
NO_CONSOLE = "sys.stdout = sys.stderr = None"


@on_linux
def test_no_display_is_explained_in_both_languages(tmp_path):
    outcome = run(tmp_path, QT_QPA_PLATFORM=None, DISPLAY=None)
    assert outcome.status == 1
    english, german = outcome.complaints.splitlines()
    assert "finds no display" in english
    assert "findet keinen Bildschirm" in german


@pytest.fixture
def lacking(monkeypatch):
    """Call it with the libraries that the loader shall not find."""

    def without(*missing):
        def load(name):
            if name in missing:
                raise OSError(f"{name}: cannot open shared object file")
            if name == "libxcb-image.so.0" and "libxcb-util.so.1" in missing:
                load("libxcb-util.so.1")

        monkeypatch.setattr(ctypes, "CDLL", load)

    monkeypatch.setenv("DISPLAY", ":7")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.delenv("QT_QPA_PLATFORM")
    return without


@on_linux
def test_one_command_installs_all_that_the_platform_plugin_lacks(lacking):
    lacking("libxcb-cursor.so.0", "libxcb-util.so.1", "libwayland-egl.so.1")
    assert "sudo apt install libxcb-cursor0 libxcb-util1\n" in system.why_no_window()


@on_linux
def test_a_display_that_does_not_answer_is_named(lacking):
    lacking()
    assert "cannot reach the display :7" in system.why_no_window()


@on_linux
def test_a_library_that_qt_itself_lacks_is_named_with_the_rest(lacking, monkeypatch, capsys):
    class BrokenQt:
        def __getattr__(self, name):
            raise ImportError("libEGL.so.1: cannot open shared object file")

    lacking("libEGL.so.1", "libxcb-cursor.so.0")
    monkeypatch.setitem(sys.modules, "maumau_qt.app.run", BrokenQt())
    assert __main__.main([]) == 1
    assert "sudo apt install libegl1 libxcb-cursor0\n" in capsys.readouterr().err


@on_linux
def test_without_a_terminal_the_advice_comes_in_a_box(tmp_path):
    zenity = tmp_path / "zenity"
    zenity.write_text('#!/bin/sh\necho "$@" >"$0.shown"', encoding="utf-8")
    zenity.chmod(0o755)
    outcome = run(tmp_path, entry="main_gui", QT_QPA_PLATFORM="none", PATH=tmp_path)
    assert outcome.status == 1
    assert "Unset QT_QPA_PLATFORM" in (tmp_path / "zenity.shown").read_text(encoding="utf-8")


def test_a_launcher_shows_a_refused_file_over_the_last_game(tmp_path):
    damaged = tmp_path / "Spiel für Oma.maumau"
    damaged.write_text('{"format": "maumau-game", "version": 1, "rou', encoding="utf-8")
    run(tmp_path, "--deal", "5")
    outcome = run(tmp_path, damaged, "--deal", "6", entry="main_gui", fault=NO_CONSOLE)
    assert (outcome.status, outcome.number) == (0, 5)
    assert damaged.name in outcome.told[0]


def test_a_terminal_gets_a_refused_file_as_one_line(tmp_path):
    outcome = run(tmp_path, tmp_path / "gone.maumau")
    assert (outcome.status, outcome.told) == (1, None)
    assert len(outcome.complaints.splitlines()) == 1
    assert "gone.maumau" in outcome.complaints


def test_a_launcher_shows_a_wrong_flag_and_keeps_to_the_data_folder(tmp_path):
    outcome = run(tmp_path, "--speed", "warp", entry="main_gui", fault=NO_CONSOLE)
    assert outcome.status == 0
    assert outcome.told[0].startswith("argument --speed: invalid choice: 'warp'")
    assert (tmp_path / "archive.sqlite").exists()
