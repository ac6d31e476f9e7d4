import QtQuick
import "../kit"

// A tick for the better move, a cross for the one that was played.
Rectangle {
    id: seal

    required property bool better

    width: 2 * Theme.px(10)
    height: width
    radius: width / 2
    color: better ? "#2fa562" : Theme.red
    border.color: "white"

    Icon {
        anchors.centerIn: parent
        width: 2 * Math.round(0.36 * seal.width)
        name: seal.better ? "check" : "close"
        color: "white"
    }
}
