import QtQuick
import "../kit"

RowFace {
    id: face

    // The entries about the program are set off from those about the game.
    readonly property int gap: row.key === "preferences" ? Theme.px(11) : 0

    height: Theme.px(42) + gap
    glow.anchors.topMargin: gap + 1
    Accessible.role: Accessible.MenuItem

    Rectangle {
        x: face.inset
        y: Math.floor(face.gap / 2)
        width: face.inner
        height: 1
        visible: face.gap > 0
        color: Theme.line
    }

    Icon {
        x: face.inset
        anchors.verticalCenter: label.verticalCenter
        width: Theme.px(22)
        name: face.row.key
        color: Theme.gold
    }

    Label {
        id: label

        x: face.inset + Theme.px(36)
        y: face.gap
        width: face.width - face.inset - x
        height: face.height - y
        text: face.row.label
        Accessible.ignored: true
    }
}
