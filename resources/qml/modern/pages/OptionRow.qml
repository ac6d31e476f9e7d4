import QtQuick
import "../kit"

CaptionedRow {
    id: face

    indent: Theme.px(36)
    Accessible.role: Accessible.RadioButton
    Accessible.checkable: true
    Accessible.checked: row.checked

    Rectangle {
        parent: face
        x: face.inset
        y: Math.round(face.middle - height / 2)
        width: 2 * Theme.px(11)
        height: width
        radius: width / 2
        color: face.row.checked ? Theme.gold : Theme.sunken
        border.color: face.row.checked ? Theme.goldLight : Theme.faint

        Icon {
            anchors.centerIn: parent
            width: 2 * Theme.px(8)
            visible: face.row.checked
            name: "check"
            color: Theme.ink
        }
    }
}
