import QtQuick
import MauMau
import "../glass"

RowBody {
    id: body

    readonly property int span: Math.max(1, row.most - row.least)

    height: 22

    Caption {
        room: body.width - value.width - 4
        mostLines: 1
        text: body.row.label
    }

    Caption {
        id: value

        x: body.width - width
        text: body.row.value
    }

    MouseArea {
        id: track

        readonly property int play: width - knob.width

        function follow(): void {
            Pages.choose(body.row.index, body.row.least + Math.round((mouseX - knob.width / 2) * body.span / play));
        }

        objectName: "track-" + body.row.key
        x: 9
        y: 11
        width: body.width - 18
        height: 11
        preventStealing: true
        onPressed: follow()
        onPositionChanged: follow()

        Dots {
            y: 5
            width: track.width
        }

        Ink {
            y: 5
            width: knob.x
        }

        Picture {
            id: knob

            x: Math.round(track.play * (body.row.current - body.row.least) / body.span)
            y: 1
            drawing: ["box", 5, 9, body.row.focused]
        }
    }

    StepArrow {
        x: 1
        y: 13
        row: body.row
        steps: -1
    }

    StepArrow {
        x: body.width - width
        y: 13
        row: body.row
        steps: 1
    }
}
