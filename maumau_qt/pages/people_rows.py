"""How people appear in rows."""

from maumau_qt.table.people import Person

NO_PICTURE = "cat"


def picture_of(person: Person) -> str:
    return person.picture or NO_PICTURE
