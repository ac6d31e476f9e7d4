"""How people appear in rows."""

from maumau_qt.engine.text import Text
from maumau_qt.pages.rows import Words
from maumau_qt.table.people import Person

NO_PICTURE = "cat"


def name_of(person: Person) -> Words:
    return person.name or Text("seats", "You")


def picture_of(person: Person) -> str:
    return person.picture or NO_PICTURE
