import QtQuick
import "../kit"

// A link, which ends in a chevron, or a command. It has the icon that is named like its key.
CaptionedRow {
    id: face

    readonly property real tail: row.kind === "link" ? Theme.px(24) : 0

    indent: icon.known ? Theme.px(36) : 0
    rim: Theme.px(row.detail || row.note || row.shares ? 9 : 5)
    stacked: false
    controlWidth: Math.min(Math.ceil(value.implicitWidth), 0.45 * inner) + tail

    Icon {
        id: icon

        parent: face
        x: face.inset
        y: Math.round(face.middle - height / 2)
        width: Theme.px(22)
        name: face.row.key
        color: Theme.gold
    }

    Label {
        id: value

        width: face.controlWidth - face.tail
        height: parent.height
        text: face.row.value
        color: Theme.goldLight
        wrapMode: Text.Wrap
        maximumLineCount: 2
        horizontalAlignment: Text.AlignRight
        Accessible.ignored: true
    }

    Icon {
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.px(18)
        visible: face.tail > 0
        name: "chevron"
        color: Theme.muted
    }
}
