import QtQuick
import MauMau
import "../glass"

// A choice or a number, between two arrows. They leave room for any value, so they never move.
RowBody {
    id: body

    readonly property int valueWidth: Math.max(widest.width, value.width)

    height: pair.height

    Caption {
        id: widest

        visible: false
        room: value.room
        text: body.row.kind === "choice" ? body.row.options.join("\n") : String(body.row.most)
    }

    Pair {
        id: pair

        width: body.width
        text: body.row.label
        changed: body.row.resettable
        inverse: body.dark
        otherWidth: body.valueWidth + 14
        otherHeight: value.height
    }

    Caption {
        id: value

        x: body.width - 7 - Math.ceil((body.valueWidth + width) / 2)
        y: pair.otherY
        room: body.width - 14
        mostLines: 3
        centred: true
        text: body.row.value
        inverse: body.dark

        Tap {
            enabled: body.row.kind === "choice"
            repeats: true
            onPressed: body.row.pointedAt()
            onTapped: Pages.step(body.row.index, 1)
        }
    }

    StepArrow {
        x: body.width - pair.otherWidth
        y: pair.otherY
        row: body.row
        steps: -1
    }

    StepArrow {
        x: body.width - width
        y: pair.otherY
        row: body.row
        steps: 1
    }
}
