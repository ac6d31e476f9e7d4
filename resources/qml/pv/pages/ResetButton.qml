import QtQuick
import MauMau
import "../glass"

// Takes a changed rule back to its preset. A sign stands in for the word where that has no room.
PushButton {
    id: button

    required property PageRow row
    required property int room

    objectName: "reset-" + (row?.key ?? "")
    visible: row?.resettable ?? false
    leastWidth: 14
    padding: 2
    text: word.width + 7 <= room ? word.text : ""
    Accessible.name: word.text
    onPressed: Pages.reset(row.index)

    Label {
        id: word

        visible: false
        text: qsTr("Reset")
    }

    Sprite {
        x: 3
        y: 2
        visible: !button.text
        name: "reset"
        inverse: button.dark
    }
}
