import QtQuick

// A place for the pen. The second half of a double click counts only where it `repeats`, so it
// never reaches whatever the first half has brought under the pointer.
MouseArea {
    id: area

    property bool repeats: false
    property alias repeatTime: held.interval
    property real lastTap: 0
    property string lastSpot

    signal tapped
    // With `hoverEnabled`: the pointer itself has moved here, and not the page beneath it.
    signal pointed

    function tap(): void {
        lastTap = Date.now();
        tapped();
    }

    anchors.fill: parent
    cursorShape: enabled ? Qt.PointingHandCursor : Qt.ArrowCursor
    pressAndHoldInterval: 400
    onClicked: tap()
    onDoubleClicked: {
        if (repeats && Date.now() - lastTap < 2 * Application.styleHints.mouseDoubleClickInterval)
            tap();
    }
    onPressAndHold: mouse => {
        mouse.accepted = repeats;
        if (repeats)
            held.start();
    }
    onPositionChanged: mouse => {
        const at = mapToItem(null, mouse.x, mouse.y), before = lastSpot;
        lastSpot = [at.x, at.y].map(Math.round).join();
        if (before && before !== lastSpot)
            pointed();
    }
    onExited: lastSpot = ""
    onPressedChanged: held.stop()

    Timer {
        id: held

        interval: 90
        repeat: true
        triggeredOnStart: true
        onTriggered: area.tapped()
    }
}
