import QtQuick
import "../kit"

// Lies on a card that was played, or would have been better.
Rectangle {
    id: frame

    required property bool better
    // The seal stands above the middle of this width; at twice the card's, on its corner.
    property real strip: width

    objectName: better ? "betterMove" : "playedMove"
    radius: width / 14
    color: "transparent"
    border.color: seal.color
    border.width: Math.max(2, Math.round(width / 26))
    Accessible.role: Accessible.StaticText
    Accessible.name: better ? qsTr("Better") : qsTr("Played")

    Seal {
        id: seal

        x: Math.max(0, (frame.strip - width) / 2)
        y: (frame.strip > frame.width ? -0.35 : -0.75) * height
        width: 2 * Theme.px(12)
        better: frame.better
    }
}
