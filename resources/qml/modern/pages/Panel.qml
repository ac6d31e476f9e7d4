pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// Floats above what is behind it, and keeps the pointer from that.
Rectangle {
    id: panel

    radius: Theme.radiusLarge
    color: Theme.sheet
    border.color: "#3d5648"

    // A shadow of plain outlines, which the software renderer draws too.
    Repeater {
        model: 5

        Rectangle {
            required property int index
            readonly property int reach: Theme.px(2.5 * (index + 1))

            anchors.fill: parent
            anchors.margins: -reach
            anchors.bottomMargin: -1.6 * reach
            z: -1
            radius: panel.radius + reach
            color: "transparent"
            border.color: "#10000000"
            border.width: 2 * reach
        }
    }

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        acceptedButtons: Qt.AllButtons
    }
}
