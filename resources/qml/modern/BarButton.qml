import QtQuick
import "kit"

// An icon with its word beside it, or in a narrow window the icon alone.
Item {
    id: root

    property alias icon: button.icon
    property alias text: button.text
    property alias checked: button.checked
    property bool worded: true

    signal clicked

    width: button.width + (worded ? Math.ceil(word.implicitWidth) + Theme.px(10) : 0)
    height: button.height
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: if (enabled)
        clicked()

    Rectangle {
        anchors.fill: parent
        visible: root.worded
        radius: Theme.radius
        color: mouse.pressed || root.checked ? Theme.line : mouse.containsMouse ? Theme.hover : "transparent"
    }

    IconButton {
        id: button

        repeats: false
        Accessible.ignored: true
        onClicked: root.clicked()

        Binding on color {
            when: root.worded
            value: "transparent"
        }
    }

    Label {
        id: word

        x: button.width - Theme.px(3)
        height: root.height
        visible: root.worded
        opacity: button.opacity
        text: root.text
        color: button.ink
        Accessible.ignored: true
    }

    Tap {
        id: mouse

        z: 2
        visible: root.worded
        onTapped: root.clicked()
    }
}
