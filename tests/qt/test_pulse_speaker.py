"""What comes out of a real PulseAudio of our own."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import numpy as np
import pytest

from maumau_qt.paths import RESOURCES
from maumau_qt.qt.sounds import Sounds
from tests.qt.test_sounds import samples

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("pulseaudio", "parec", "pactl"))), reason="needs PulseAudio"
)
PEAK = np.abs(samples(RESOURCES / "sounds" / "play.wav")).max()
RATE = 44_100


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def ask(*question):
    return subprocess.run(["pactl", *question], capture_output=True, text=True, check=False).stdout


@pytest.fixture
def server(tmp_path_factory, monkeypatch):
    """Runs while it is entered, and gives a recording of its speaker."""
    folder = tmp_path_factory.mktemp("pulse")
    monkeypatch.setenv("PULSE_SERVER", f"unix:{folder}/socket")
    own = os.environ | dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), str(folder))
    own["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={folder}/none"
    socket = f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1"
    command = ["pulseaudio", "-n", "--realtime=no", "--high-priority=no", "-L", socket]
    command += ["-L", "module-null-sink norewinds=1"]

    @contextmanager
    def entered():
        with running(*command, env=own) as daemon:
            while not ask("list", "short", "sinks"):
                assert daemon.poll() is None
                time.sleep(0.02)
            record = ("parec", "-d", "null.monitor", "--latency-msec=20", "--channels=1")
            with running(*record, stdout=subprocess.PIPE) as recorder:
                recorder.stdout.read(2)
                yield recorder.stdout

    return entered


def listen(recording, seconds):
    return np.abs(np.frombuffer(recording.read(2 * int(seconds * RATE)), "<i2") / 32768).max()


def next_peak(recording):
    """Of the next sound, or 0 after twenty seconds of silence."""
    first = next(filter(None, (listen(recording, 0.05) for _ in range(400))), 0)
    return max(first, listen(recording, 0.3))


def test_the_volume_turns_a_sound_down(server):
    sounds = Sounds()
    with server() as recording:
        for sounds.volume, gain in (100, 1), (50, 0.25):
            sounds.play("play")
            assert next_peak(recording) == pytest.approx(gain * PEAK, rel=0.05)


def test_sound_comes_back_after_a_restart_and_is_no_desktop_event(server):
    sounds = Sounds()
    with server() as recording:
        sounds.play("win")
        assert next_peak(recording) > 0
    sounds.play("play")
    with server() as recording:
        sounds.play("win")
        assert next_peak(recording) > 0
        for _ in range(100):  # on a busy machine a sound may be over before we have asked
            sounds.play("win")
            if streams := ask("list", "sink-inputs"):
                break
    assert 'application.name = "Mau-Mau"' in streams
    assert '"event"' not in streams
