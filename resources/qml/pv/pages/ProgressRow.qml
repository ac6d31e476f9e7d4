import QtQuick
import "../glass"

RowBody {
    id: body

    height: frame.y + frame.height + 2

    Caption {
        id: label

        room: body.width
        text: body.row.label
    }

    Picture {
        id: frame

        y: label.height + 4
        drawing: ["box", body.width, 8]

        Ink {
            x: 2
            y: 2
            width: Math.round((body.width - 4) * Math.min(1, body.row.current / Math.max(1, body.row.most)))
            height: 4
        }
    }
}
