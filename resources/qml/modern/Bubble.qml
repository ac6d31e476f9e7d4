import QtQuick
import MauMau
import "kit"

// What a computer says.
Rectangle {
    id: bubble

    required property real widest
    // Where it stands, seen from its speaker: "beside", "above" or "below".
    required property string side
    readonly property bool beside: side === "beside"
    readonly property bool above: side === "above"

    width: words.width + Theme.px(22)
    height: words.height + Theme.px(above && Places.tight ? 6 : 14)
    radius: Theme.px(12)
    color: "#fffdf8"
    transformOrigin: beside ? Item.Left : above ? Item.BottomLeft : Item.TopLeft

    Pop on scale {}

    Rectangle {
        x: (bubble.beside ? 1 : Theme.px(22)) - width / 2
        y: (bubble.beside ? bubble.height / 2 : bubble.above ? bubble.height - 1 : 1) - height / 2
        width: Theme.px(10)
        height: width
        rotation: 45
        antialiasing: true
        color: bubble.color
    }

    Label {
        id: words

        anchors.centerIn: parent
        width: Math.min(Math.ceil(implicitWidth), bubble.widest - Theme.px(22))
        text: Game.remark
        color: Theme.ink
        wrapMode: Text.Wrap
        elide: Text.ElideNone
        font.pixelSize: Theme.px(Places.tight ? 13 : 14)
        font.italic: true
    }
}
