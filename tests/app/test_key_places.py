import pytest
from PySide6.QtCore import Qt

from maumau_qt.app.key_places import meant_key


@pytest.mark.parametrize(
    ("typed", "linux", "windows", "macos", "meant"),
    [
        pytest.param("В", 40, 32, 2, "D", id="Russian"),
        pytest.param("Й", 24, 16, 12, "Q", id="Russian Q"),
        pytest.param("Ь", 58, 50, 46, "M", id="Russian M"),
        pytest.param("Π", 33, 25, 35, "P", id="Greek"),
        pytest.param(";", 24, 16, 12, "Q", id="Greek Q"),
        pytest.param("Ě", 11, 3, 19, "2", id="Czech"),
        pytest.param("&", 10, 2, 18, "1", id="French"),
        pytest.param("À", 19, 11, 29, "0", id="French 0"),
        pytest.param("A", 24, 16, 12, "A", id="French keeps its A"),
        pytest.param(",", 58, 50, 46, ",", id="French keeps its comma"),
        pytest.param("E", 40, 32, 2, "E", id="Dvorak keeps its E"),
        pytest.param("'", 24, 16, 12, "'", id="Dvorak keeps its apostrophe"),
        pytest.param("Z", 29, 21, 16, "Z", id="German keeps its Z"),
    ],
)
def test_the_key_in_that_place_stands_in(typed, linux, windows, macos, meant):
    assert meant_key(ord(typed), linux, "linux") == ord(meant)
    assert meant_key(ord(typed), windows, "win32") == ord(meant)
    assert meant_key(ord(typed), macos, "darwin") == ord(meant)


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_a_named_key_without_native_codes_stays(platform):
    assert meant_key(Qt.Key.Key_Return, 0, platform) == Qt.Key.Key_Return
