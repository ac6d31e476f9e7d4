pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

RowFace {
    id: face

    readonly property bool strong: row.tone === "strong"
    readonly property real caption: Theme.px(row.narrow ? 76 : 110)
    readonly property real column: (inner - caption - Theme.px(28)) / Math.max(1, row.cells.length - 1)

    height: Theme.px(strong ? 42 : 34)

    Rectangle {
        anchors.fill: parent
        anchors.topMargin: face.strong ? Theme.px(2) : 0
        anchors.bottomMargin: anchors.topMargin
        z: -1
        radius: Theme.px(8)
        color: face.strong ? Theme.raised : face.row.index % 2 ? "transparent" : "#07f6efdd"
    }

    Repeater {
        model: face.row.cells.length

        Label {
            required property int index

            x: face.inset + (index ? face.caption + (index - 1) * face.column + Theme.px(4) : 0)
            width: index ? face.column - Theme.px(4) : face.caption
            height: face.height
            text: face.row.cells[index] ?? ""
            color: face.strong ? Theme.goldLight : index ? Theme.ivory : Theme.muted
            font.weight: face.strong ? Font.DemiBold : Font.Normal
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.px(12)
            horizontalAlignment: index ? Text.AlignRight : Text.AlignLeft
            Accessible.ignored: true
        }
    }

    Icon {
        x: face.width - width - Theme.px(8)
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.px(16)
        visible: face.row.clickable
        name: "chevron"
        color: Theme.faint
    }
}
