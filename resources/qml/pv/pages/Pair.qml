import QtQuick
import "../glass"

// A label with something at its right. That goes beneath the label if they would crowd each other.
Item {
    id: pair

    property alias text: label.text
    property alias bold: label.bold
    property alias inverse: label.inverse
    property bool changed: false
    property int otherWidth: 0
    property int otherHeight: 9
    readonly property int beside: width - (otherWidth ? otherWidth + 4 : 0)
    readonly property bool stacked: otherWidth > 42 && unbroken.width > beside
    readonly property int otherY: stacked ? label.height + 3 : 2

    height: Math.max(label.y + label.height, otherY + otherHeight)

    Caption {
        id: unbroken

        visible: false
        room: pair.width
        mostLines: 1
        text: label.text
        bold: label.bold
    }

    Caption {
        id: label

        room: pair.stacked ? pair.width : pair.beside
        mostLines: 6
    }

    // It fits the gap after the label, so that no row wraps anew under the pen.
    Sprite {
        objectName: "changed"
        x: Math.min(label.width + 1, pair.width - 2)
        y: 1
        visible: pair.changed
        name: "changed"
        inverse: label.inverse
    }
}
