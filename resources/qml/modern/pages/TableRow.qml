pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

RowFace {
    id: face

    readonly property bool strong: row.tone === "strong"
    readonly property real caption: row.cells.length < 4 ? 0.42 * inner : Theme.px(row.narrow ? 76 : 110)
    readonly property real column: (inner - caption - Theme.px(28)) / Math.max(1, row.cells.length - 1)

    // The head stays in view while its table does.
    readonly property bool head: strong && row.placeInRun === 0 && row.run.length > 2
    readonly property real pinned: head ? Math.max(0, Math.min(row.scrolled, row.run[row.run.length - 1].y - height) - row.y) : 0

    z: head ? 1 : 0
    height: Theme.px(strong ? 42 : 34)
    transform: Translate {
        y: face.pinned
    }

    Rectangle {
        anchors.fill: parent
        anchors.topMargin: face.strong && !face.head ? Theme.px(4) : 0
        z: -1
        radius: face.pinned ? 0 : Theme.px(8)
        color: face.strong ? Theme.raised : face.row.placeInRun % 2 ? "transparent" : "#07f6efdd"
    }

    // A click on the head is not one on the row that has slid beneath it.
    MouseArea {
        anchors.fill: parent
        visible: face.head
        hoverEnabled: true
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
