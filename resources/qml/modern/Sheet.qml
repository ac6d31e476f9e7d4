import QtQuick
import MauMau
import "kit"

// A dark panel on the table. No click gets through it.
Rectangle {
    radius: Theme.radiusLarge
    color: "#10251c"
    border.color: "#80e6bd63"

    NumberAnimation on opacity {
        from: 0
        to: 1
        duration: App.reducedMotion ? 0 : Game.travelTime / 2
    }

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }
}
