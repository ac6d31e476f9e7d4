"""The command itself, in a window on an X server, driven from outside."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest

from tests.xvfb import virtual_screen

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)

MAUMAU = [sys.executable, "-m", "maumau_qt"]


def output(*command, env=None):
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60, check=False)
    return done.stdout.strip()


def test_a_round_is_played_in_a_real_window(skin, tmp_path):
    scenario = tmp_path / "last card.json"
    scenario.write_text('{"hands": [["KH"], ["AS"], ["9D"]], "discard": ["9H"]}', encoding="utf-8")
    folder = ["--data-dir", str(tmp_path / "Spiele für Jürgen")]

    def exported():
        game = tmp_path / "game.maumau"
        game.write_text(output(*MAUMAU, "export", *folder), encoding="utf-8")
        return json.loads(output(*MAUMAU, "replay", game, "--json").partition("\n")[0] or "{}")

    with virtual_screen() as display:
        env = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        command = [*MAUMAU, scenario, "--skin", skin, *folder]
        with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as game:
            try:
                search = ("search", "--sync", "--onlyvisible", "--name", "^Mau-Mau$")
                window = output("xdotool", *search, env=env)
                output(
                    "xdotool", "windowfocus", "--sync", window, "key", "Right", "Return", env=env
                )
                deadline = time.monotonic() + 30
                while not exported().get("over") and time.monotonic() < deadline:
                    time.sleep(0.1)
                output("xdotool", "key", "ctrl+q", env=env)
                _, complaints = game.communicate(timeout=30)
            finally:
                game.kill()
    assert (game.returncode, complaints) == (0, "")
    assert exported()["points"] == [0, 11, 3]
