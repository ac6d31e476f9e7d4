import QtQuick
import "../glass"

RowBody {
    id: body

    height: label.y + label.height + 2

    Caption {
        id: label

        y: body.row.index ? 5 : 2
        room: body.width
        mostLines: 3
        bold: true
        text: body.row.label
    }

    Dots {
        y: body.height - 2
        width: body.width
    }
}
