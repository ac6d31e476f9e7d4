from maumau_qt.app.run import GRAPHICS_LOG, SOUND_LOG
from tests.app.troubles.program import run

CRASHING_SOUND = """
def crash(event, arguments):
    library = event in ("import", "ctypes.dlopen") and str(arguments[0])
    if library and ("QtMultimedia" in library or "libpulse" in library):
        os.abort()
sys.addaudithook(crash)
def meanwhile(window):
    window.game.draw()
"""


def test_a_sound_system_that_has_crashed_is_not_tried_again(tmp_path):
    flags = ("--skin", "modern", "--deal", "1")
    assert run(tmp_path, *flags, fault=CRASHING_SOUND).status != 0
    assert run(tmp_path, *flags, fault=CRASHING_SOUND).status == 0
    assert (tmp_path / SOUND_LOG).exists()
    assert not (tmp_path / GRAPHICS_LOG).exists()
