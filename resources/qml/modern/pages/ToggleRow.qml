import QtQuick
import MauMau
import "../kit"

CaptionedRow {
    id: face

    controlWidth: Theme.px(48)
    controlHeight: 2 * Theme.px(14)
    repeats: true
    Accessible.role: Accessible.CheckBox
    Accessible.checkable: true
    Accessible.checked: row.checked
    Accessible.onToggleAction: press()

    Rectangle {
        anchors.fill: parent
        radius: height / 2
        color: face.row.checked ? Theme.gold : Theme.sunken
        border.color: face.row.checked ? Theme.goldLight : "#4f6558"

        Rectangle {
            property real place: face.row.checked ? 1 : 0

            x: y + place * (parent.width - parent.height)
            y: Theme.px(4)
            width: parent.height - 2 * y
            height: width
            radius: width / 2
            color: face.row.checked ? Theme.sheet : Theme.faint

            Behavior on place {
                enabled: !App.reducedMotion

                NumberAnimation {
                    duration: 110
                    easing.type: Easing.OutCubic
                }
            }

            Icon {
                anchors.fill: parent
                anchors.margins: Theme.px(3)
                visible: face.row.checked
                name: "check"
                color: Theme.goldLight
            }
        }
    }
}
