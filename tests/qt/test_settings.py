import random
import shutil
from pathlib import Path

import pytest

from maumau_qt.qt.settings import Preferences, Settings

SAMPLE = Path(__file__).parent.parent / "samples" / "settings-1.ini"


@pytest.mark.parametrize(
    "name",
    ["Oma", "a, b", "@Variant(x)", "true", " 7 ", '"=1+1"', "🐈 مرحبا <b>", "x\\y", "ä" * 500],
)
def test_a_name_survives_a_restart(tmp_path, name):
    Settings(tmp_path / "here").change(name_0=name, sound=False, width=900)
    # Qt remembers a file that it has written, so read a copy.
    shutil.copytree(tmp_path / "here", tmp_path / "there")
    assert Settings(tmp_path / "there").now == Preferences(name_0=name, sound=False, width=900)


def test_flags_are_not_remembered(tmp_path):
    Settings(tmp_path, skin="pv").change(speed="fast")
    assert Settings(tmp_path).now == Preferences(speed="fast")


def test_version_1_is_read(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "settings.ini")
    assert Settings(tmp_path).now == Preferences(
        skin="pv", language="de", backlight=True, name_0="Jürgen", level_2="classic", width=800
    )


def test_a_damaged_value_falls_back_alone(tmp_path):
    damaged = "[General]\nskin=gold\nspeed=fast\nsound=maybe\nwidth=-3\nheight=²\nlevel_1=a, b\n"
    (tmp_path / "settings.ini").write_text(damaged, encoding="utf-8")
    assert Settings(tmp_path).now == Preferences(speed="fast")


@pytest.mark.parametrize("seed", range(40))
def test_a_mangled_file_still_gives_settings_and_takes_new_ones(tmp_path, seed):
    dice, mangled = random.Random(seed), bytearray(SAMPLE.read_bytes())
    for _ in range(dice.randint(1, 12)):
        place = dice.randrange(len(mangled))
        mangled[place : place + dice.randint(0, 3)] = dice.randbytes(dice.randint(0, 4))
    (tmp_path / "here").mkdir()
    (tmp_path / "here" / "settings.ini").write_bytes(mangled)
    settings = Settings(tmp_path / "here")
    assert list(map(type, settings.now)) == list(map(type, Preferences()))
    settings.change(speed="slow")
    shutil.copytree(tmp_path / "here", tmp_path / "there")
    assert Settings(tmp_path / "there").now.speed == "slow"


def test_a_folder_that_cannot_be_written_loses_only_the_remembering(tmp_path):
    (tmp_path / "file").touch()
    settings = Settings(tmp_path / "file" / "data")
    settings.change(speed="slow")
    assert settings.now.speed == "slow"
