import QtQuick
import "../kit"

// A special card at the head of the rule book, with its name and what it does.
RowFace {
    id: face

    readonly property int lines: Math.max(1, Math.ceil(row.run.length / Math.floor(row.line / Theme.px(122))))

    width: Math.floor(row.line / Math.max(1, Math.ceil(row.run.length / lines)))
    height: does.y + does.height + Theme.px(6)
    glow.border.color: Theme.goldDark

    MarkedCard {
        id: card

        row: face.row
        x: Math.round((face.width - width) / 2)
        y: Theme.px(10)
        height: 7 * Theme.px(12)

        Rectangle {
            anchors.fill: parent
            anchors.margins: -1
            z: -1
            radius: 0.08 * width
            color: "#8d8469"
        }
    }

    Label {
        id: name

        y: card.y + card.height + Theme.px(9)
        width: face.width
        text: face.row.label
        color: Theme.felt
        font.pixelSize: Theme.fontSmall
        font.bold: true
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        Accessible.ignored: true
    }

    Label {
        id: does

        y: name.y + name.height
        width: face.width
        text: face.row.value
        color: Theme.ink
        font.pixelSize: Theme.fontSmall - 1
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        Accessible.ignored: true
    }
}
