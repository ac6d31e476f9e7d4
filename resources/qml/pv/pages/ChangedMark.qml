import QtQuick
import "../glass"

// Under a rule that differs from its preset.
Item {
    id: mark

    required property string key

    signal reset

    height: 14

    Label {
        x: 6
        y: 3
        text: "* " + qsTr("changed")
    }

    PushButton {
        objectName: "reset-" + mark.key
        x: mark.width - 1 - width
        y: 1
        padding: 2
        text: qsTr("Reset")
        onPressed: mark.reset()
    }
}
