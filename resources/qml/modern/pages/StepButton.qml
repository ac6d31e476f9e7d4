import QtQuick
import "../kit"

// An icon to press within a page.
Rectangle {
    id: button

    property alias icon: glyph.name
    property alias repeats: tap.repeats
    property string text
    // Unlike a disabled button, an idle one keeps a click from the row beneath.
    property bool idle: false

    signal clicked

    implicitWidth: Theme.px(36)
    implicitHeight: width
    radius: Theme.px(8)
    color: idle || !tap.containsMouse ? "transparent" : tap.pressed ? Theme.line : Theme.hover
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: tap.tapped()

    Icon {
        id: glyph

        anchors.centerIn: parent
        opacity: button.idle ? 0.3 : 1
    }

    Tap {
        id: tap

        repeats: true
        onTapped: if (!button.idle)
            button.clicked()
    }
}
