pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// A label with its explanation and note, and a control beside it or, if that is wide, beneath it.
RowFace {
    id: face

    default property alias control: slot.data
    property real controlWidth: 0
    property real controlHeight: Theme.px(36)
    // Room at the left, for an icon.
    property real indent: 0
    property bool stacked: inner - indent - controlWidth < (row.detail ? 0.4 * inner : Math.max(Theme.px(80), natural.advanceWidth + Theme.px(20)))
    property alias labelColor: label.color
    property int rim: Theme.px(9)
    readonly property real head: stacked ? words.height + Theme.px(8) + controlHeight : Math.max(words.height, Theme.px(34))
    readonly property real middle: rim + head / 2

    height: head + 2 * rim + (note.active ? note.height + Theme.px(5) : 0)

    Rectangle {
        x: face.inset
        width: face.inner
        height: 1
        visible: !face.row.shares && ["link", "command", "option", "toggle", "choice", "number", "figure"].includes(face.row.kindAbove)
        color: "#10f6efdd"
    }

    TextMetrics {
        id: natural

        font: label.font
        text: label.text
    }

    Column {
        id: words

        x: face.inset + face.indent
        y: face.stacked ? face.rim : Math.round(face.middle - height / 2)
        width: face.inner - face.indent - (face.stacked ? 0 : face.controlWidth + Theme.px(16))
        spacing: Theme.px(3)

        Label {
            id: label

            width: parent.width - (reset.active ? reset.width + Theme.gap : 0)
            text: face.row.label
            color: face.row.resettable ? Theme.goldLight : face.row.tone === "quiet" ? Theme.muted : Theme.ivory
            wrapMode: Text.Wrap
            maximumLineCount: 2
            Accessible.ignored: true

            Loader {
                id: reset

                x: Math.ceil(label.contentWidth) + Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                active: face.row.resettable

                sourceComponent: ResetButton {
                    row: face.row
                }
            }
        }

        Label {
            width: parent.width
            visible: text !== ""
            text: face.row.detail
            color: face.row.tone === "quiet" ? Theme.faint : Theme.muted
            font.pixelSize: Theme.fontSmall
            wrapMode: Text.Wrap
            maximumLineCount: 6
            Accessible.ignored: true
        }
    }

    Item {
        id: slot

        x: face.stacked ? words.x : face.width - face.inset - width
        y: Math.round(face.stacked ? face.rim + face.head - height : face.middle - height / 2)
        width: face.stacked ? words.width : face.controlWidth
        height: face.controlHeight
        opacity: face.row.tone === "quiet" ? 0.6 : 1
    }

    Loader {
        id: note

        x: words.x
        y: face.rim + face.head + Theme.px(5)
        width: face.inner - face.indent
        active: face.row.note !== ""

        sourceComponent: Note {
            row: face.row
        }
    }
}
