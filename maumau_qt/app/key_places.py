"""Where a layout lacks a Latin letter, or a digit without Shift, the key in that place stands in.

Keys are Qt's codes, which for letters and digits are those of ASCII.
"""

import sys
from string import ascii_uppercase, digits

# X11 and Wayland number the keys row by row. So does Windows, from eight lower.
_LINUX_ROWS = {10: "1234567890", 24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}
_LINUX = {first + i: cap for first, row in _LINUX_ROWS.items() for i, cap in enumerate(row)}
# The kVK_ANSI codes, from 0. A dot is a key that is neither letter nor digit.
_MACOS = dict(enumerate("ASDFHGZXCV.BQWERYT123465.97.80.OU.IP.LJ.K....NM"))
_PLACES = {"darwin": _MACOS, "win32": {place - 8: cap for place, cap in _LINUX.items()}}
_CAPS = frozenset(ascii_uppercase + digits)
_BEYOND_LATIN = range(0x370, 0x110000)  # from Greek on; Qt's named keys lie above
# Greek and Hebrew have a mark where the Q would be.
_MARKS_FOR_Q = (ord(";"), ord("/"))


def meant_key(key: int, place: int, platform: str = sys.platform) -> int:
    """A Latin layout, such as Dvorak, keeps its letters wherever they are."""
    cap = _PLACES.get(platform, _LINUX).get(place, "")
    if cap not in _CAPS or key in map(ord, _CAPS):
        return key
    if cap in digits or key in _BEYOND_LATIN or (cap == "Q" and key in _MARKS_FOR_Q):
        return ord(cap)
    return key
