import QtQuick
import "../kit"

// The way to the presets, with the flag of the one in use.
LinkRow {
    id: face

    indent: flag.width + Theme.px(10)

    Flag {
        id: flag

        parent: face
        x: face.inset
        y: Math.round(face.middle - height / 2)
        flag: face.row.flag
    }
}
