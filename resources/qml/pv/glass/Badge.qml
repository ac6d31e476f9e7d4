import QtQuick

// A few letters in a small box.
Picture {
    id: badge

    property alias text: label.text
    property alias room: label.room
    property bool solid: true

    drawing: ["box", label.width + 6, label.height + (solid ? 2 : 3), solid]
    Accessible.role: Accessible.StaticText
    Accessible.name: text

    Label {
        id: label

        x: 3
        y: 2
        centred: true
        tight: true
        inverse: badge.solid
        Accessible.ignored: true
    }
}
