import QtQuick
import "../kit"

// One of the pictures that a person can have.
RowFace {
    id: face

    width: Math.floor(row.line / 7)
    height: width
    Accessible.role: Accessible.RadioButton
    Accessible.checkable: true
    Accessible.checked: row.checked

    Face {
        anchors.centerIn: parent
        width: face.width - Theme.px(16)
        picture: face.row.picture
        marked: face.row.checked
    }
}
