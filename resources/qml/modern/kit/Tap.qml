import QtQuick

// Makes its parent clickable. The first click of a double click may put something else under the
// pointer, and the second must not act on that.
MouseArea {
    // Whether quick clicks each count, as on a switch or a step.
    property bool repeats: false
    property real clickedAt: 0

    signal tapped

    anchors.fill: parent
    hoverEnabled: true
    cursorShape: Qt.PointingHandCursor
    onClicked: {
        clickedAt = Date.now();
        tapped();
    }
    onDoubleClicked: if (repeats && Date.now() - clickedAt <= Application.styleHints.mouseDoubleClickInterval)
        tapped()
}
