from maumau_qt.engine.wording import Wording
from maumau_qt.pages import rows
from maumau_qt.pages.shown_rows import shown_row


def shown(row):
    return shown_row(row, 1, 0, Wording())


def test_a_number_stays_with_its_unit():
    words = "In round 3, 12 points and 47 % · #6"
    row = shown(rows.figure(words, words, detail=words, note=words))
    kept = "In round_3, 12_points and 47_% · #6".replace("_", "\N{NO-BREAK SPACE}")
    assert (row.label, row.value, row.detail, row.note) == (kept,) * 4


def test_a_field_shows_what_was_typed():
    assert shown(rows.entry("name", "Name", "3 Tanten ", print)).value == "3 Tanten "
