import QtQuick
import "../kit"

// The rules of a new game, with their flag.
LinkRow {
    id: face

    indent: Theme.px(36)

    Flag {
        parent: face
        x: face.inset - Theme.px(1)
        y: Math.round(face.middle - height / 2)
        width: 3 * Theme.px(8)
        flag: face.row.flag
    }
}
