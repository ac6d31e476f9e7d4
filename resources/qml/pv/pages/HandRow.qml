pragma ComponentBehavior: Bound
import QtQuick
import "../glass"

// Open cards beside their label, in as many lines as they need.
RowBody {
    id: body

    readonly property var cards: row.cards
    readonly property int indent: 41
    readonly property int perLine: Math.floor((width - indent - 15) / 8) + 1
    readonly property int step: cards.length * 16 <= width - indent ? 16 : 8

    height: Math.max(19 * Math.max(1, Math.ceil(cards.length / perLine)), value.y + value.height)

    Caption {
        id: label

        y: 1
        room: body.indent - 2
        mostLines: 2
        tight: true
        text: body.row.label
        bold: body.strong
    }

    Caption {
        id: value

        y: label.y + label.height
        room: body.indent - 2
        tight: true
        text: body.row.value
    }

    Repeater {
        model: body.cards.length

        Picture {
            required property int index
            readonly property int column: index % body.perLine

            x: body.indent + body.step * column
            y: 19 * Math.floor(index / body.perLine)
            drawing: ["card", Glass.face(body.cards[index] ?? ""), body.step < 15 && column < body.perLine - 1 && index < body.cards.length - 1]
        }
    }
}
