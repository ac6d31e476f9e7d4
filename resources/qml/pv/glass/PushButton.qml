import QtQuick

// Inverted while it is pressed or has the focus; dotted while it cannot be pressed.
Item {
    id: button

    property alias text: label.text
    property alias bold: label.bold
    property int leastWidth: 30
    property int padding: 3
    property bool marked: false
    readonly property int textWidth: label.width
    readonly property bool dark: enabled && marked !== tap.containsPress

    signal pressed

    width: Math.max(leastWidth, label.width + 2 * padding + 3)
    height: 12
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: pressed()

    Picture {
        drawing: button.enabled ? ["button", button.width, button.height, button.dark] : ["dotted_frame", button.width - 1, button.height - 1]
    }

    Label {
        id: label

        x: Math.floor((button.width - 1 - width) / 2)
        y: Math.floor((button.height - 8) / 2)
        inverse: button.dark
        Accessible.ignored: true
    }

    Tap {
        id: tap

        onTapped: button.pressed()
    }
}
