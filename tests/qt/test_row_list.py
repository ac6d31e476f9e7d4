import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QObject

from maumau_qt.qt.row_list import RowList

rows = st.lists(st.tuples(st.integers(0, 8), st.booleans()), unique_by=lambda row: row[0])


@pytest.fixture
def model(qapp):
    parent = QObject()
    yield RowList(("key", "value"), parent)
    del parent


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(before=rows, after=rows)
def test_any_list_becomes_any_other(model, qtmodeltester, before, after):
    model.show(before)
    qtmodeltester.check(model)
    model.show(after)
    roles = list(model.roleNames())
    shown = [tuple(model.data(model.index(i), role) for role in roles) for i in range(len(after))]
    assert (shown, model.rowCount()) == (after, len(after))


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        ([("a", 0), ("b", 0), ("c", 0)], []),
        ([("a", 0), ("c", 0)], ["rowsRemoved"]),
        ([("a", 0), ("x", 0), ("y", 0), ("b", 0), ("c", 0)], ["rowsInserted"]),
        ([("c", 0), ("a", 0), ("b", 0)], ["rowsMoved"]),
        ([("a", 0), ("b", 1), ("c", 0)], ["dataChanged"]),
    ],
)
def test_only_what_changed_is_signalled(model, after, expected):
    model.show([("a", 0), ("b", 0), ("c", 0)])
    heard = []
    for name in ("rowsRemoved", "rowsInserted", "rowsMoved", "dataChanged", "modelReset"):
        getattr(model, name).connect(lambda *_, name=name: heard.append(name))
    model.show(after)
    assert heard == expected
