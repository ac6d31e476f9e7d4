import random
import re
import shutil
from pathlib import Path

import pytest

from maumau_qt.engine.wording import Wording
from maumau_qt.qt.settings import Preferences, Settings
from tests.storage.typing_habits import SAVED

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
    settings = Settings(tmp_path)
    assert settings.now == Preferences(speed="fast")
    said = list(map(Wording(), settings.faults))
    assert said[0].startswith("settings.ini, line 2: skin cannot be “gold”.")
    assert [line.split()[3] for line in said] == ["skin", "sound", "width", "height", "level_1"]


def holding(folder, saved):
    folder.mkdir()
    (folder / "settings.ini").write_bytes(saved)
    return Settings(folder)


def retyped(line):
    """The habit of typing each line so, with the key as 1 and the value as 2."""
    return lambda text: re.sub("(?m)^(?!name)(.*)=(.*)$", line, text).encode()


TYPED = SAVED | {
    "capitals": retyped(lambda line: line[0].upper()),
    "capital key": lambda text: text.replace("name_0", "Name 0").encode(),
    "# comment": retyped(r"\1=\2 # it's so, = fine"),
    "; comment": lambda text: text.replace("\n", " ; fine\n").encode(),
    "comment lines": retyped(r"# \1 = other\n\1=\2"),
    "spaces": retyped(r"  \1  =  \2  "),
    "colon": retyped(r"\1: \2"),
    "single": retyped(r"\1='\2'"),
    "curly": retyped(r"\1 = „\2“ # fine"),
    "on": lambda text: text.replace("true", "On").encode(),
    "other section": lambda text: text.replace("General", "Settings").encode(),
    "no section": lambda text: text.replace("[General]", "").encode(),
}


@pytest.mark.parametrize("habit", TYPED)
def test_a_typed_file_equals_the_clean_one_also_after_a_change(tmp_path, habit):
    clean = holding(tmp_path / "clean", SAMPLE.read_bytes()).now
    typed = holding(tmp_path / "typed", TYPED[habit](SAMPLE.read_text("utf-8")))
    assert (typed.now, typed.faults) == (clean, [])
    typed.change(skin="modern")
    later = holding(tmp_path / "later", (tmp_path / "typed" / "settings.ini").read_bytes())
    assert (later.now, later.faults) == (clean._replace(skin="modern"), [])


@pytest.mark.parametrize("name", ["Oma # 1", "'Oma'", "@x", "a;b", "x\\y"])
def test_a_name_that_we_wrote_outlasts_an_added_line(tmp_path, name):
    Settings(tmp_path).change(name_0=name, skin="modern")
    edited = holding(tmp_path / "edited", (tmp_path / "settings.ini").read_bytes() + b"Skin = PV")
    assert edited.now == Preferences(name_0=name, skin="pv")


def test_an_unknown_key_is_reported_unless_a_newer_version_wrote_it(tmp_path):
    [fault] = holding(tmp_path / "typed", b"skn=pv").faults
    assert Wording()(fault) == "settings.ini, line 1: “skn=pv” is no setting."
    newer = holding(tmp_path / "newer", b"version=99\nhat=red\nspeed=fast")
    newer.change(sound=False)
    assert (newer.faults, newer.now.speed) == ([], "fast")
    assert "hat=red" in (tmp_path / "newer" / "settings.ini").read_text()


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
