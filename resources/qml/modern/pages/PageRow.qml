import QtQuick
import MauMau
import "../../common"
import "../kit"
import "forms.js" as Forms

// One row of the model, which loads the RowFace that draws it.
ShownRow {
    id: row

    // The width of a whole line, the height that is in view, and where that begins.
    property real line
    property real room
    property real scrolled
    property bool keyed
    // This row and its neighbours of the same kind.
    property list<Item> run
    property string kindAbove
    readonly property int placeInRun: Math.max(0, run.indexOf(row))
    readonly property bool narrow: line < Theme.px(560)
    // Its part of the line. A question that comes with its explanation needs all of it.
    readonly property var shares: Forms.of(Pages.name).shares?.[key]
    readonly property bool explained: detail !== "" && !clickable
    readonly property real span: !shares || narrow || explained ? line : Math.floor(line * shares[line < Theme.px(900) ? 1 : 0])
    readonly property color toneColor: tone === "error" ? Theme.error : tone === "warning" ? Theme.warning : Theme.muted

    signal listWanted(Item field)

    objectName: "row-" + key
    z: (face.item as Item)?.z ?? 0
    width: face.width
    height: face.height
    Component.onCompleted: face.setSource(Forms.rowFile(Pages.name, kind, key, picture), {
        row: row
    })

    // Rows that may share a line are set off from each other.
    Rectangle {
        anchors.fill: parent
        anchors.margins: Theme.px(3)
        visible: row.shares !== undefined && row.kind !== "entry"
        radius: Theme.radius
        color: Theme.raised
    }

    Loader {
        id: face
    }
}
