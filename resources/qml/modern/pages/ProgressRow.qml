import QtQuick
import "../kit"

RowFace {
    id: face

    readonly property real share: Math.min(1, row.current / Math.max(1, row.most))

    height: alone ? row.room : column.height + 2 * inset
    Accessible.role: Accessible.ProgressBar
    Accessible.description: percent.text

    Column {
        id: column

        anchors.centerIn: parent
        width: Math.min(face.inner, Theme.px(420))
        spacing: Theme.px(14)

        Label {
            width: parent.width
            text: face.row.label
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            Accessible.ignored: true
        }

        Rectangle {
            width: parent.width
            height: 2 * Theme.px(4)
            radius: height / 2
            color: Theme.line

            Rectangle {
                objectName: "done"
                width: Math.max(height, parent.width * face.share)
                height: parent.height
                radius: parent.radius
                color: Theme.gold
            }
        }

        Label {
            id: percent

            anchors.horizontalCenter: parent.horizontalCenter
            text: Math.floor(100 * face.share) + " %"
            color: Theme.muted
            font.pixelSize: Theme.fontSmall
            Accessible.ignored: true
        }
    }
}
