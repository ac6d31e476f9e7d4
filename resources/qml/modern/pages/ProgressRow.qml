import QtQuick
import "../kit"

CaptionedRow {
    id: face

    readonly property real share: Math.min(1, row.current / Math.max(1, row.most))

    stacked: true
    controlHeight: Theme.px(18)
    Accessible.role: Accessible.ProgressBar
    Accessible.description: percent.text

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - Theme.px(56)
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

        anchors.right: parent.right
        height: parent.height
        text: Math.floor(100 * face.share) + " %"
        color: Theme.muted
        font.pixelSize: Theme.fontSmall
        Accessible.ignored: true
    }
}
