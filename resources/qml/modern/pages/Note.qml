import QtQuick
import "../kit"

// What is the matter with a row. The icon tells how serious it is without the colour.
Item {
    id: note

    required property PageRow row
    property string text: row.note

    implicitHeight: words.height

    Icon {
        id: icon

        width: Theme.px(16)
        name: note.row.tone === "error" ? "skip" : note.row.tone === "warning" ? "warning" : "about"
        color: note.row.toneColor
    }

    Label {
        id: words

        x: icon.width + Theme.px(7)
        width: parent.width - x
        text: note.text
        color: note.row.toneColor
        font.pixelSize: Theme.fontSmall
        wrapMode: Text.Wrap
        Accessible.ignored: true
    }
}
