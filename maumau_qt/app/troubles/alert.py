"""Reaches the player when the game has no window to do it in."""

import shutil
import subprocess
import sys
from contextlib import suppress

_TITLE = "Mau-Mau"
_ERROR_ICON = 0x10
# Each takes the text as its last argument, and shows it as plain text.
_MESSENGERS = (
    ["zenity", "--error", "--no-markup", "--title", _TITLE, "--text"],
    ["kdialog", "--title", _TITLE, "--error"],
    ["xmessage", "-center", "-title", _TITLE],
    [
        "osascript",
        *("-e", "on run argv", "-e", f'display alert "{_TITLE}" message item 1 of argv'),
        *("-e", "end run"),
    ],
)


def alert(words: str, unattended: bool) -> None:
    """``unattended``: a launcher has started us, and nobody reads standard error."""
    print(words, file=sys.stderr, flush=True)
    if unattended:
        _show_box(words)


def _show_box(words: str) -> None:
    if sys.platform == "win32":
        from ctypes import windll

        windll.user32.MessageBoxW(None, words, _TITLE, _ERROR_ICON)
    elif messenger := next((each for each in _MESSENGERS if shutil.which(each[0])), None):
        with suppress(OSError):
            subprocess.run([*messenger, words], check=False, stderr=subprocess.DEVNULL)
