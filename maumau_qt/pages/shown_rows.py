"""Rows and buttons as QML gets them: put into words, and without their actions."""

from typing import NamedTuple

from maumau_qt.engine.wording import Wording
from maumau_qt.pages.rows import Button, Row
from maumau_qt.words.line_breaks import with_units_kept


class ShownRow(NamedTuple):
    """The fields are those of ``Row``, and these."""

    uid: str  # new when the page or the kind is, so that a skin never has to refit a delegate
    key: str
    kind: str
    label: str
    detail: str
    note: str
    tone: str
    value: str
    picture: str
    checked: bool
    options: list[str]
    current: int
    least: int
    most: int
    cells: list[str]
    cards: list[str]
    faces: list[str]
    marks: list[str]
    deck: str
    flag: str
    series: list[dict[str, object]]  # each with a name and values
    clickable: bool
    resettable: bool
    spoken: str  # all of the row, for a screen reader


class ShownButton(NamedTuple):
    key: str
    label: str
    usable: bool
    primary: bool


def shown_row(row: Row, page: int, place: int, words: Wording) -> ShownRow:
    key = row.key or f"row{place}"
    label, value, detail, note = map(words, (row.label, row.value, row.detail, row.note))
    cells = [words(cell) for cell in row.cells]
    said = (label, value, *cells, *map(words.label, () if row.deck else row.cards), note)
    return ShownRow(
        uid=f"{page}/{row.kind}/{key}",
        key=key,
        kind=row.kind,
        label=with_units_kept(label),
        detail=with_units_kept(detail),
        note=with_units_kept(note),
        tone=row.tone.value,
        value=value if row.enter else with_units_kept(value),
        picture=row.picture,
        checked=row.checked,
        options=[words(option) for option in row.options],
        current=row.current,
        least=row.least,
        most=row.most,
        cells=cells,
        cards=[str(card) for card in row.cards],
        marks=list(row.marks),
        deck=row.deck,
        flag=row.flag,
        faces=list(row.faces),
        series=[{"name": words(name), "values": list(values)} for name, values in row.series],
        clickable=row.activate is not None,
        resettable=row.reset is not None,
        spoken=", ".join(filter(None, said)),
    )


def shown_button(button: Button, words: Wording) -> ShownButton:
    return ShownButton(button.key, words(button.label), button.press is not None, button.default)
