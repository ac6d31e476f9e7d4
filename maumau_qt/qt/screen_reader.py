"""Whether a screen reader listens."""

import sys

_PATIENCE = 250  # milliseconds


def listening() -> bool:
    from PySide6.QtGui import QAccessible  # the first frame does without it

    return QAccessible.isActive() and (sys.platform != "linux" or _switched_on())


def _switched_on() -> bool:
    """Under X11 Qt is active on nearly every desktop. A screen reader also sets this switch."""
    from PySide6.QtDBus import QDBus, QDBusConnection, QDBusMessage

    question = QDBusMessage.createMethodCall(
        "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Get"
    )
    question.setArguments(["org.a11y.Status", "IsEnabled"])
    answer = QDBusConnection.sessionBus().call(question, QDBus.CallMode.Block, _PATIENCE)
    return not answer.errorName() and bool(answer.arguments()[0].variant())
