import QtQuick
import "kit"

// A number of cards held, on a little card.
Rectangle {
    id: counter

    required property int count

    height: Math.round(1.36 * width)
    radius: Math.round(width / 6)
    color: "#8c1f33"
    border.color: Theme.ivory
    border.width: Theme.px(1.4)

    Label {
        anchors.centerIn: parent
        text: counter.count
        color: "white"
        font.pixelSize: Math.max(11, counter.width * (counter.count > 9 ? 0.54 : 0.64))
        font.weight: Font.Bold
        Accessible.ignored: true
    }
}
