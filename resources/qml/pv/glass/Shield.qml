import QtQuick

// Keeps the pointer from all that lies beneath.
Tap {
    cursorShape: Qt.ArrowCursor
    hoverEnabled: true
    onWheel: wheel => wheel.accepted = true
}
