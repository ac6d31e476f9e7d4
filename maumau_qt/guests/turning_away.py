"""Why a phone is not let in, or no longer: a key for the page, and words for the guest."""

from enum import StrEnum

from maumau_qt.engine.text import RefusalError, Text


class Why(StrEnum):
    BAD_REQUEST = "bad_request"
    BUSY = "busy"
    WRONG_CODE = "wrong_code"
    TOO_MANY_CODES = "too_many_codes"
    NO_NAME = "no_name"
    LONG_NAME = "long_name"
    NAME_TAKEN = "name_taken"
    FULL = "full"
    DECLINED = "declined"
    NO_SEAT = "no_seat"
    REMOVED = "removed"
    REPLACED = "replaced"
    OTHER_TAB = "other_tab"
    ENDED = "ended"


LONGEST_NAME = 20

_WORDS = {
    Why.BAD_REQUEST: Text("guests", "The table did not understand that. Load the page again."),
    Why.BUSY: Text("guests", "The table is busy. Try again in a moment."),
    Why.WRONG_CODE: Text("guests", "That is not this table's code. Look at the computer again."),
    Why.TOO_MANY_CODES: Text("guests", "Too many wrong codes. Try again in a minute."),
    Why.NO_NAME: Text("guests", "Type your name first."),
    Why.LONG_NAME: Text("guests", "A name can have up to {most} letters.").fill(most=LONGEST_NAME),
    Why.NAME_TAKEN: Text("guests", "Somebody at the table has that name. Choose another."),
    Why.FULL: Text("guests", "All seats are taken. If one is yours, choose your name."),
    Why.DECLINED: Text("guests", "You were not let in. Ask at the computer, or try another name."),
    Why.NO_SEAT: Text("guests", "You have no seat at this table yet."),
    Why.REMOVED: Text("guests", "Your seat was given up at the computer."),
    Why.REPLACED: Text("guests", "Your seat has moved to another phone."),
    Why.OTHER_TAB: Text("guests", "The game is open in another tab."),
    Why.ENDED: Text("guests", "The table is closed. Thanks for playing!"),
}


class TurnedAwayError(RefusalError):
    def __init__(self, why: Why) -> None:
        super().__init__(_WORDS[why])
        self.why = why
