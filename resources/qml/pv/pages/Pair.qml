import QtQuick

// A label with something at its right. That goes beneath the label if they would crowd each other.
Item {
    id: pair

    property alias text: label.text
    property alias bold: label.bold
    property alias inverse: label.inverse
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
}
