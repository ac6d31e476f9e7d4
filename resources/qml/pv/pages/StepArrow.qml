import QtQuick
import MauMau
import "../glass"

// Steps a row's value down or up. It is hollow at the end of the range.
Sprite {
    id: arrow

    required property PageRow row
    required property int steps
    readonly property bool usable: row.kind === "choice" || row.current !== (steps < 0 ? row.least : row.most)

    objectName: (steps < 0 ? "less-" : "more-") + row.key
    name: (steps < 0 ? "less" : "more") + (usable ? "" : "Hollow")
    inverse: row.dark
    Accessible.role: Accessible.Button
    Accessible.name: steps < 0 ? qsTr("Previous value") : qsTr("Next value")
    Accessible.onPressAction: Pages.step(row.index, steps)

    Tap {
        anchors.margins: -2
        anchors.leftMargin: -3
        anchors.rightMargin: -3
        repeats: true
        onPressed: arrow.row.pointedAt()
        onTapped: Pages.step(arrow.row.index, arrow.steps)
    }
}
