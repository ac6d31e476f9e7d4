import QtQuick
import "../glass"

// A figure, a link, a command, an option or a toggle: a label, a value, and the sign of its kind.
RowBody {
    id: body

    readonly property string kind: row.kind
    readonly property int indent: kind === "option" ? 10 : kind === "command" ? 7 : 0
    readonly property int tail: kind === "toggle" ? 9 : kind === "link" ? 6 : 0

    height: pair.height

    Sprite {
        x: body.indent ? 0 : body.width - width
        y: body.kind === "toggle" ? 1 : 2
        visible: body.kind !== "figure"
        inverse: body.dark
        name: ({
                option: body.row.checked ? "chosen" : "unchosen",
                toggle: body.row.checked ? "ticked" : "unticked",
                command: "more"
            })[body.kind] ?? "onward"
    }

    Pair {
        id: pair

        x: body.indent
        width: body.width - x
        text: body.row.label
        changed: body.row.resettable
        bold: body.strong
        inverse: body.dark
        otherWidth: value.width + body.tail
        otherHeight: value.height
    }

    Caption {
        id: value

        x: body.width - body.tail - width
        y: pair.otherY
        room: pair.width - body.tail - 4
        mostLines: 4
        text: body.row.value
        bold: body.strong
        inverse: body.dark
    }
}
