import re
import xml.etree.ElementTree as ET
from functools import cache

import numpy as np
import pytest
from PySide6.QtCore import QSize, QUrl
from PySide6.QtGui import QImage
from PySide6.QtQml import QQmlComponent, QQmlEngine

from maumau_qt.paths import RESOURCES
from maumau_qt.pictures.art.backs import BACKS
from maumau_qt.pictures.art.card_design import GERMAN_RANKS, RANKS, SUITS
from maumau_qt.pictures.art.cards import picture
from maumau_qt.pictures.providers import provide_images

STYLES = [
    f"{deck}-{language}{colours}{indices}"
    for deck in ("french", "german")
    for language in ("en", "de")
    for colours in ("", "-four")
    for indices in ("", "-large")
]
SMALL = (65, 91)
PART_FILES = sorted((RESOURCES / "cards").glob("*.svg"))


@cache
def pixels(address, size=SMALL):
    image = picture(address, QSize(*size)).convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(size[1], size[0], 4).astype(int)


def deck(style):
    ranks = GERMAN_RANKS if style.startswith("german") else RANKS
    return [f"{style}/{rank}{suit}" for rank in ranks for suit in SUITS] + [f"{style}/X"]


def inked(area):
    return (area[..., 3] == 255) & (area[..., :3].min(axis=-1) < 110)


def same(one, other):
    return np.array_equal(pixels(one), pixels(other))


def count_blots(mask):
    left, blots = set(map(tuple, np.argwhere(mask).tolist())), 0
    while left:
        blots += 1
        edge = {left.pop()}
        while edge:
            edge = left & {(y + a, x + b) for y, x in edge for a in (-1, 0, 1) for b in (-1, 0, 1)}
            left -= edge
    return blots


@pytest.mark.parametrize("style", STYLES)
def test_every_card_is_told_from_all_others_by_the_corner_that_a_fan_shows(style):
    corners = np.array([pixels(card)[:30, : round(0.18 * SMALL[0]), :3] for card in deck(style)])
    for n, corner in enumerate(corners):
        clearly_different = np.abs(corners[:n] - corner).max(axis=-1) > 60
        assert (clearly_different.sum(axis=(1, 2)) >= 5).all(), deck(style)[n]


@pytest.mark.parametrize("style", ["french-en", "french-de-large", "german-de-large"])
def test_the_index_ends_within_the_left_18_percent(style):
    for card in deck(style):
        assert not inked(pixels(card, (125, 175))[4:48, 23]).any(), card


@pytest.mark.parametrize("rank", RANKS[:9])
def test_a_number_card_shows_that_many_separate_pips(rank):
    for suit in SUITS:
        middle = pixels(f"french-en/{rank}{suit}", (125, 175))[5:-5, 25:-25]
        assert count_blots(inked(middle)) == int(rank), suit


@pytest.mark.parametrize("style", ["french-en", "german-de"])
def test_courts_are_double_headed_and_each_has_a_head_of_its_own(style):
    courts = [pixels(f"{style}/{rank}{suit}", (125, 175)) for rank in "JQK" for suit in SUITS]
    heads = [court[10:55, 45:80] for court in courts]
    for n, (court, head) in enumerate(zip(courts, heads, strict=True)):
        assert inked(head).mean() > 0.15
        assert np.abs(court[::-1, ::-1][10:55, 45:80] - head).mean() < 1
        assert all(np.abs(head - other).mean() > 10 for other in heads[:n])


def test_only_french_jacks_and_queens_change_with_the_language():
    for suits, changed in (("french", {"J", "Q"}), ("german", set())):
        assert {r for r in RANKS if not same(f"{suits}-en/{r}H", f"{suits}-de/{r}H")} == changed


@pytest.mark.parametrize(("style", "count"), [("french-en", 2), ("french-en-four", 4)])
def test_the_number_of_suit_colours(style, count):
    assert len({tuple(pixels(f"{style}/suit/{suit}", (40, 40))[20, 20]) for suit in SUITS}) == count


@pytest.mark.parametrize("style", ["french-en", "german-de"])
def test_large_indices_are_larger(style):
    normal, large = (inked(pixels(f"{s}/KS")[:32, :12]).sum() for s in (style, f"{style}-large"))
    assert large > 1.3 * normal


def test_each_deck_has_a_joker_of_its_own():
    assert not same("french-de/X", "german-de/X")


def test_the_backs_differ_and_the_first_needs_no_name():
    backs = [pixels(f"french-en/back/{name}") for name in BACKS]
    for n, back in enumerate(backs):
        assert all(np.abs(back - other).mean() > 10 for other in backs[:n])
    assert same("french-en/back", f"german-de/back/{BACKS[0]}")


def test_ranks_that_the_german_deck_lacks_are_french():
    assert same("german-de-four/5S", "french-de-four/5S")
    assert not same("german-de-four/6S", "french-de-four/6S")


@pytest.mark.parametrize("name", ["back", "back/night", "KH", "7C", "X"])
def test_a_card_is_opaque_within_a_clear_rim_and_round_corners(name):
    alpha = pixels(f"german-de/{name}", (200, 280))[..., 3]
    assert not alpha[[0, -1]].any()
    assert not alpha[:, [0, -1]].any()
    assert alpha[2, 2] == 0
    assert (alpha[14:-14, 3:-3] == 255).all()


@pytest.mark.parametrize("style", ["french-en", "german-de"])
def test_suit_symbols_differ_in_shape_and_stand_on_nothing(style):
    shapes = [pixels(f"{style}/suit/{suit}", (48, 48))[..., 3] > 128 for suit in SUITS]
    for n, shape in enumerate(shapes):
        assert 0.25 < shape.mean() < 0.7
        assert all((shape != other).mean() > 0.05 for other in shapes[:n])


def test_the_shadow_fades_from_the_card_to_nothing():
    alpha = pixels("shadow", (300, 400))[200, :150, 3]
    assert alpha[0] == 0
    assert (np.diff(alpha) >= 0).all()
    assert 30 < alpha[25] < alpha[-1]


@pytest.mark.parametrize(
    ("address", "wanted", "given"),
    [
        ("french-en/QS", (-1, -1), (250, 350)),
        ("french-en/QS", (100, 0), (100, 140)),
        ("french-en/QS", (0, 700), (500, 700)),
        ("french-en/QS", (71, 99), (71, 99)),
        ("french-en/QS", (0, 1), (1, 1)),
        ("german-de/suit/D", (0, 30), (30, 30)),
        ("shadow", (120, 0), (120, 160)),
    ],
)
def test_the_size_is_the_one_asked_for(address, wanted, given):
    assert picture(address, QSize(*wanted)).size() == QSize(*given)


@pytest.mark.parametrize(
    "address",
    [
        "",
        "back",
        "french/7H",
        "swiss-de/7H",
        "french-en/",
        "french-en/1H",
        "french-en/suit/X",
        "french-en/XH",
        "french-en/back/pink",
    ],
)
def test_an_unknown_address_gives_no_image(address):
    assert picture(address, QSize(50, 70)).isNull()


def test_qml_gets_a_card_from_the_provider(qapp):
    engine = QQmlEngine()
    provide_images(engine)
    component = QQmlComponent(engine)
    qml = b'import QtQuick\nImage { source: "image://cards/german-de/QH"; sourceSize.height: 140 }'
    component.setData(qml, QUrl())
    image = component.create()
    assert (image.property("implicitWidth"), image.property("implicitHeight")) == (100, 140)


def test_part_files_are_well_formed_and_every_part_is_used():
    files = {path.name: path.read_text(encoding="utf-8") for path in PART_FILES}
    used = {
        (other or name, part)
        for name, text in files.items()
        for other, part in re.findall(r'href="([^"#]*)#([^"]+)"', text)
    }
    # The other files' parts are picked by the code.
    for name in ("faces.svg", "hats.svg", "costumes.svg", "things.svg", "ornaments.svg"):
        assert {(name, part.get("id")) for part in ET.fromstring(files[name])} <= used
    for name, part in used:
        assert part in {element.get("id") for element in ET.fromstring(files[name])}
