import QtQuick
import MauMau
import "kit"

// What a computer says.
Rectangle {
    id: bubble

    required property real widest
    // The tail points left if it stands beside its speaker, and else up.
    required property bool beside

    width: words.width + Theme.px(22)
    height: words.height + Theme.px(14)
    radius: Theme.px(12)
    color: "#fffdf8"
    transformOrigin: beside ? Item.Left : Item.TopLeft

    Pop on scale {}

    Rectangle {
        x: (bubble.beside ? 1 : Theme.px(22)) - width / 2
        y: (bubble.beside ? bubble.height / 2 : 1) - height / 2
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
        font.pixelSize: Theme.px(14)
        font.italic: true
    }
}
