import QtQuick
import "../kit"

// How well an opponent plays, beside its portrait.
ChoiceRow {
    id: face

    indent: Theme.px(44)
    // As if each had an explanation, so that the seats look alike and none jumps when it gets one.
    stacked: inner - indent - controlWidth < 0.4 * inner

    Loader {
        parent: face
        x: face.inset
        y: Math.round(face.middle - height / 2)
        width: Theme.px(34)
        height: width
        Component.onCompleted: setSource("../Portrait.qml", {
            seat: Number(face.row.key.slice(-1)),
            person: false,
            width: width
        })
    }
}
