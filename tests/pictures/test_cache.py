import os

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from maumau_qt.pictures.art import cards, table
from maumau_qt.pictures.cache import PictureCache

PAINTERS = {
    "queen": lambda: cards.picture("french-de/QH", QSize(50, 70)),
    "king": lambda: cards.picture("french-de/KH", QSize(50, 70)),
    "cloth": lambda: table.picture("cloth-green.png", QSize()),
    "veil": lambda: table.picture("veil.png", QSize()),
    "nothing": QImage,
}


@pytest.fixture
def folder(qapp, tmp_path):
    return tmp_path / "Bilder für Oma"


def was_painted(folder, key, **options):
    """Asks a new cache, as the next start would, and checks what it hands out."""
    painted = []
    cache = PictureCache(folder, **options)
    image = cache.picture(key, lambda: painted.append(key) or PAINTERS[key]())
    shown = QImage.Format.Format_ARGB32_Premultiplied
    assert image.convertToFormat(shown) == PAINTERS[key]().convertToFormat(shown)
    return bool(painted)


@pytest.mark.parametrize("key", ["queen", "cloth", "veil"])
def test_a_picture_is_painted_once(folder, key):
    assert was_painted(folder, "king")
    assert [was_painted(folder, key) for _ in range(2)] == [True, False]


def test_a_failure_is_not_kept(folder):
    assert [was_painted(folder, "nothing") for _ in range(2)] == [True, True]


def test_any_damage_only_means_painting_again(folder):
    was_painted(folder, "queen")
    (path,) = folder.iterdir()
    sound = path.read_bytes()
    places = [*range(80), len(sound) // 2, len(sound) - 1]
    flipped = [sound[:at] + bytes([sound[at] ^ 0xFF]) + sound[at + 1 :] for at in places]
    for damaged in (*flipped, *(sound[:at] for at in places), bytes(len(sound))):
        path.write_bytes(damaged)
        assert was_painted(folder, "queen")
    assert not was_painted(folder, "queen")


def test_a_folder_that_cannot_be_made_does_no_harm(folder):
    folder.touch()
    assert was_painted(folder, "queen")
    PictureCache(folder).trim()


def test_new_art_replaces_the_old(folder, tmp_path):
    (source := tmp_path / "queens.svg").touch()
    assert [was_painted(folder, "queen", art=[tmp_path]) for _ in range(2)] == [True, False]
    os.utime(source, (0, 0))
    assert was_painted(folder, "queen", art=[tmp_path])


def test_the_pictures_that_are_not_used_make_room(folder):
    for age, key in enumerate(("king", "queen"), 1):
        was_painted(folder, key)
        newest = max(folder.iterdir(), key=os.path.getmtime)
        os.utime(newest, (100 - age, 100 - age))
    was_painted(folder, "queen")
    PictureCache(folder, most_bytes=newest.stat().st_size + 100).trim()
    assert (was_painted(folder, "queen"), was_painted(folder, "king")) == (False, True)


def test_other_files_in_the_folder_are_left_alone(folder):
    was_painted(folder, "queen")
    (folder / "holiday.jpg").write_bytes(bytes(1000))
    PictureCache(folder, most_bytes=0).trim()
    assert [path.name for path in folder.iterdir()] == ["holiday.jpg"]
