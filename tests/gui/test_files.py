"""Files that reach the window: through the picker, by a drop, or on the command line."""

import shutil

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication

from maumau_qt.engine.text import RefusalError
from tests.storage.typing_habits import SAMPLES


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (documents := tmp_path / "Spiele für 100 %").mkdir()
    monkeypatch.setattr("maumau_qt.app.app_model.documents_dir", lambda: documents)
    return documents


@pytest.fixture
def rule_file(tmp_path):
    (tmp_path / "Oma.txt").write_text("hand_size = 7\n")
    return tmp_path / "Oma.txt"


def shows(ui, words):
    return any(words in row.spoken for row in ui.session.pages.shown_rows.rows)


def labelled(ui, words):
    return [item for item in ui.items() if item.property("text") == words]


def export_as(ui, typed):
    ui.window.app.open("past_games")
    ui.click_row("export")
    ui.wait_until(lambda: any(item.inherits("QQuickTextInput") for item in ui.items()))
    ui.wait_until(lambda: ui.press("Tab") or ui.view.activeFocusItem().inherits("QQuickTextInput"))
    ui.type(typed)
    ui.press("Return")


def drop(ui, path):
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(path)])
    how = Qt.DropAction.CopyAction, dragged, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0)
    for kind in (QDragEnterEvent, QDropEvent):
        QGuiApplication.sendEvent(ui.view, kind(QPointF(400, 300), *how))


def test_the_picker_saves_with_the_suffix(launch, folder):
    ui = launch("modern", "--deal", 1)
    export_as(ui, "spiel")
    ui.wait_until((folder / "spiel.maumau").is_file)


def test_the_picker_saves_under_our_name_if_none_is_typed(launch, folder):
    ui = launch("modern", "--deal", 1)
    ui.window.app.open("past_games")
    ui.click_row("export")
    ui.wait_until(lambda: labelled(ui, "Save"))
    ui.view.grabWindow()  # lays the picker out
    ui.click(labelled(ui, "Save")[0])
    ui.wait_until(lambda: list(folder.glob("Mau-Mau * 1.maumau")))


def test_the_picker_opens_a_game(launch, folder):
    shutil.copy(SAMPLES / "game-1.maumau", folder)
    ui = launch("modern", "--deal", 1)
    ui.window.app.open("past_games")
    ui.click("button-open")
    ui.wait_until(lambda: labelled(ui, "game-1.maumau"))
    ui.press("Down", "Return")
    ui.wait_until(lambda: ui.session.games.record.number == 2)


def test_a_file_is_replaced_only_after_a_question(launch, skin, folder):
    (old := folder / "old.maumau").touch()
    ui = launch(skin, "--lang", "de", "--deal", 1)
    export_as(ui, "old")
    ui.wait_until(lambda: shows(ui, "„old.maumau“ gibt es schon."))
    assert old.stat().st_size == 0
    ui.press("Right", "Return")
    ui.wait_until(lambda: old.stat().st_size)


def test_a_dropped_rule_file_can_be_imported_and_used(launch, skin, rule_file):
    ui = launch(skin, "--deal", 1)
    drop(ui, rule_file)
    ui.wait_until(lambda: shows(ui, "house rules “Oma”"))
    ui.click("button-import")
    assert [each.name for each in ui.session.rules.library.saved()] == ["Oma"]
    ui.click("button-use")
    assert ui.session.rules.chosen.rules.hand_size == 7


def test_a_rule_file_on_the_command_line_is_offered_and_may_be_declined(launch, rule_file):
    ui = launch("modern", rule_file)
    assert shows(ui, "house rules “Oma”")
    ui.press("Escape")
    assert ui.session.rules.library.saved() == [] and ui.session.games.record


def test_a_mistake_in_a_rule_file_is_named(launch, rule_file):
    rule_file.write_text("hand_size = 99\n")
    with pytest.raises(RefusalError):
        launch("modern", rule_file)
    drop(ui := launch("modern"), rule_file)
    ui.wait_until(lambda: shows(ui, "hand_size cannot be “99”"))


def test_a_setting_that_cannot_be_used_is_reported(launch):
    launch.data_dir.mkdir()
    (launch.data_dir / "settings.ini").write_text("Deck = Spanish\n")
    assert shows(launch("modern", first_start=True), "line 1: deck cannot be “Spanish”")
