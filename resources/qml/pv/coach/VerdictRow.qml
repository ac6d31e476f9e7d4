import QtQuick
import "../pages"

// Luck or skill: the word in bold, and the line on it.
RowBody {
    id: body

    height: line.y + line.height + 2

    Caption {
        id: subject

        y: 1
        text: body.row.label
        bold: true
    }

    Caption {
        x: body.width - width
        y: 1
        room: body.width - subject.width - 4
        mostLines: 1
        text: body.row.detail
    }

    Caption {
        id: line

        y: 11
        room: body.width
        tight: true
        text: body.row.value
    }
}
