import QtQuick
import "kit"

// A disc on the pile for what is asked for, with a caption.
Rectangle {
    id: token

    property alias caption: tag.text

    height: width
    radius: width / 2
    color: "#fffdf8"
    border.color: Theme.gold
    border.width: Math.round(width / 18)
    Accessible.role: Accessible.StaticText

    Pop on scale {}

    Rectangle {
        z: -1
        anchors.fill: parent
        anchors.margins: -2
        anchors.bottomMargin: -Theme.px(4)
        radius: width / 2
        color: "#50000000"
    }

    Tag {
        id: tag

        anchors.horizontalCenter: parent.horizontalCenter
        // A long caption reaches over the pile, not over the seat beside it.
        anchors.horizontalCenterOffset: Math.min(0, Math.round((1.3 * token.width - width) / 2))
        y: token.height - Theme.px(7)
        z: 1
        color: Theme.gold
        Accessible.ignored: true
    }
}
