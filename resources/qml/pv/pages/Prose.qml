import QtQuick
import "../glass"

// Running text, with a warning sign before it if it is serious.
Item {
    id: prose

    property alias text: label.text
    property alias bold: label.bold
    property alias tight: label.tight
    property alias inverse: label.inverse
    property bool serious: false

    height: label.height + 3

    Sprite {
        y: 1
        visible: prose.serious
        name: "warning"
        inverse: label.inverse
    }

    Caption {
        id: label

        x: prose.serious ? 11 : 0
        y: 2
        room: prose.width - x
    }
}
