import ctypes
import sys
import wave
from types import SimpleNamespace

import numpy as np
import pytest
from PySide6.QtCore import QCoreApplication, qWarning

from maumau_qt.paths import RESOURCES
from maumau_qt.qt.sounds import NAMES, Sounds
from tools import make_sounds

FILES = sorted(path.stem for path in (RESOURCES / "sounds").iterdir())


def samples(path):
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


@pytest.fixture
def audio(monkeypatch, qapp):
    """Stands in for macOS and its QtMultimedia, and notes what is loaded and played."""
    audio = SimpleNamespace(plugged_in=True, loaded=[], played=[], gains=[])

    class Effect:
        def __init__(self, parent):
            self.file = None

        def setSource(self, url):
            self.file = url.fileName()
            audio.loaded.append(self.file)

        def setVolume(self, gain):
            audio.gains.append(gain)

        def play(self):
            audio.played.append(self.file)

    device = SimpleNamespace(isNull=lambda: not audio.plugged_in)
    module = SimpleNamespace(
        QSoundEffect=Effect, QMediaDevices=SimpleNamespace(defaultAudioOutput=lambda: device)
    )
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", module)
    monkeypatch.setattr("maumau_qt.qt.sounds.sys", SimpleNamespace(platform="darwin"))
    monkeypatch.delitem(sys.modules, "maumau_qt.qt.qt_speaker", raising=False)
    yield audio
    sys.modules.pop("maumau_qt.qt.qt_speaker", None)


@pytest.mark.parametrize("name", FILES)
def test_a_sound_is_short_and_quiet_and_does_not_click(name):
    sound = samples(RESOURCES / "sounds" / f"{name}.wav")
    assert 0.1 < len(sound) / make_sounds.RATE < 2.5
    assert 0.05 < np.abs(sound).max() < 0.3
    assert np.abs(sound[[0, -1]]).max() < 0.002


def test_the_files_are_what_the_tool_makes(tmp_path, monkeypatch):
    monkeypatch.setattr(make_sounds, "FOLDER", tmp_path)
    make_sounds.main()
    assert {path.stem for path in tmp_path.iterdir()} == set(FILES) >= set(NAMES)
    for made in tmp_path.iterdir():
        assert np.allclose(samples(made), samples(RESOURCES / "sounds" / made.name), atol=1e-4)


def test_a_sound_is_loaded_once_and_only_when_wanted(audio):
    sounds = Sounds()
    for name in ("play", "draw", "play"):
        sounds.play(name)
    assert audio.played == ["play.wav", "draw.wav", "play.wav"]
    assert audio.loaded == ["play.wav", "draw.wav"]


def test_sound_begins_when_a_speaker_is_plugged_in(audio):
    sounds = Sounds()
    audio.plugged_in = False
    sounds.play("shuffle")
    audio.plugged_in = True
    sounds.play("win")
    assert audio.played == ["win.wav"]


def test_the_volume_goes_from_silence_to_full(audio):
    sounds = Sounds()
    for sounds.volume in (0, 50, 100, 120):
        sounds.play("play")
    assert audio.gains == [0.25, 1, 1]


def test_other_plugins_stay_in_reach(audio):
    folders = QCoreApplication.libraryPaths()
    Sounds().prepare()
    assert QCoreApplication.libraryPaths() == folders


def test_without_the_sound_library_nothing_is_said(qapp, monkeypatch, qtlog, capfd):
    load = ctypes.CDLL
    monkeypatch.setattr(ctypes, "CDLL", lambda name: load("no such library"))
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    Sounds().play("play")
    assert (qtlog.records, capfd.readouterr().err) == ([], "")


@pytest.mark.qt_log_ignore("still heard")
def test_other_warnings_are_heard_after_a_sound(audio, qtlog):
    Sounds().play("play")
    qWarning("still heard")
    assert [record.message for record in qtlog.records] == ["still heard"]


def test_a_misspelt_name_is_named():
    with pytest.raises(ValueError, match="'fanfare'"):
        Sounds().play("fanfare")
