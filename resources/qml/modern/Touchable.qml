import QtQuick

// Makes its parent clickable. The second click of a double click is no click: by then, the first
// may have put something else under the pointer.
MouseArea {
    anchors.fill: parent
    hoverEnabled: true
    cursorShape: Qt.PointingHandCursor
    onDoubleClicked: {}
}
