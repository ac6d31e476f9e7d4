pragma ComponentBehavior: Bound
import QtQuick
import "../glass"

// A paragraph about some cards, under a line that shows them and their marks.
RowBody {
    id: body

    readonly property int step: row.cards.length > 6 ? Math.max(1, Math.min(8, Math.floor((width - 50) / row.cards.length))) : 16
    readonly property int cardsWidth: step * (row.cards.length - 1) + 15

    height: prose.y + prose.height

    Repeater {
        model: body.row.cards.length

        Picture {
            required property int index

            x: body.step * index
            y: 2
            drawing: ["card", Glass.face(body.row.cards[index] ?? ""), body.step < 15 && index < body.row.cards.length - 1]
        }
    }

    Repeater {
        model: body.row.options

        Mark {
            required property int index
            required property string modelData

            x: body.cardsWidth + 4 + 11 * index
            y: 7
            marks: modelData
            inverse: body.dark
        }
    }

    Prose {
        id: prose

        y: 21
        width: body.width
        text: body.row.label
        inverse: body.dark
    }
}
