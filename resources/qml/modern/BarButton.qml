import QtQuick
import "kit"

// An icon with its word beside it, or in a narrow window one of the two.
Item {
    id: root

    property alias icon: button.icon
    property alias text: button.text
    property alias checked: button.checked
    property bool worded: true
    property bool pictured: true

    signal clicked

    width: worded ? word.x + Math.ceil(word.implicitWidth) + Theme.px(pictured ? 13 : 7) : button.width
    height: button.height
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: if (enabled)
        clicked()

    Rectangle {
        anchors.fill: parent
        visible: root.worded
        radius: Theme.radius
        border.color: Theme.line
        border.width: root.pictured ? 0 : 1
        color: mouse.pressed || root.checked ? Theme.line : mouse.containsMouse ? Theme.hover : "transparent"
    }

    IconButton {
        id: button

        visible: root.pictured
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

        x: root.pictured ? button.width - Theme.px(3) : Theme.px(7)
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
