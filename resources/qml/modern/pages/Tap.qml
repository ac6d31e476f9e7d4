import QtQuick

// The first click of a double click may turn the page, and the second must not act on the new one.
MouseArea {
    // Whether quick clicks each count, as on a switch or a step.
    property bool repeats: false
    property bool tookFirst: false

    signal tapped

    anchors.fill: parent
    hoverEnabled: true
    cursorShape: Qt.PointingHandCursor
    onClicked: {
        tookFirst = true;
        tapped();
    }
    onDoubleClicked: if (repeats && tookFirst)
        tapped()
}
