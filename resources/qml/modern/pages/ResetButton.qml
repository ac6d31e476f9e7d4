import QtQuick
import MauMau
import "../kit"

// Marks a rule as changed, and takes the change back.
Rectangle {
    id: button

    required property PageRow row

    objectName: "reset"
    implicitWidth: Theme.px(30)
    implicitHeight: Theme.px(22)
    radius: height / 2
    color: tap.containsMouse ? Theme.gold : "#30e6bd63"
    Accessible.role: Accessible.Button
    Accessible.name: qsTr("Changed. Reset")
    Accessible.onPressAction: tap.tapped()

    Icon {
        anchors.centerIn: parent
        width: Theme.px(15)
        name: "reset"
        color: tap.containsMouse ? Theme.ink : Theme.goldLight
    }

    Tap {
        id: tap

        anchors.margins: -Theme.px(6)
        onTapped: Pages.reset(button.row.index)
    }
}
