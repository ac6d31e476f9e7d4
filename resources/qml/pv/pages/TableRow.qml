pragma ComponentBehavior: Bound
import QtQuick
import "../glass"

// A caption, then columns of equal width. Rules set off the head and the sum.
RowBody {
    id: body

    readonly property int columns: row.cells.length - 1
    readonly property int columnWidth: Math.min(48, Math.floor((width - 28) / Math.max(1, columns)))
    readonly property int captionWidth: width - columns * columnWidth

    height: cells.childrenRect.height + (strong ? 3 : 2)

    Item {
        id: cells

        y: 2

        Repeater {
            model: body.row.cells

            Caption {
                required property int index
                required property string modelData

                x: index ? body.captionWidth + index * body.columnWidth - width - (index < body.columns ? 2 : 0) : 0
                y: 0
                room: index ? body.columnWidth - (index < body.columns ? 4 : 1) : body.captionWidth - 1
                mostLines: body.strong && index ? 1 : 4
                text: modelData
                inverse: body.dark
            }
        }
    }

    Repeater {
        model: body.columns

        Ink {
            required property int index

            x: body.captionWidth + index * body.columnWidth
            height: body.height
        }
    }

    Repeater {
        model: body.strong ? [0, body.height - 1] : []

        Ink {
            required property int modelData

            y: modelData
            width: body.width + 1
        }
    }
}
