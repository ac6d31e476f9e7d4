pragma ComponentBehavior: Bound
import QtQuick

Rectangle {
    id: button

    property string icon
    // Shown beneath the button while the pointer is on it, and read by screen readers.
    property string text
    property bool checked: false
    property bool repeats: true
    property bool tipAbove: false
    property color ink: checked ? Theme.gold : Theme.ivory

    signal clicked

    implicitWidth: Theme.control
    implicitHeight: width
    z: mouse.containsMouse ? 1 : 0
    radius: Theme.radius
    opacity: enabled ? 1 : 0.35
    color: mouse.pressed || checked ? Theme.line : mouse.containsMouse ? Theme.hover : "transparent"
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: if (enabled)
        clicked()

    Icon {
        anchors.centerIn: parent
        width: 2 * Math.round(button.height * 0.275)
        name: button.icon
        color: button.ink
    }

    Loader {
        active: button.enabled && mouse.containsMouse && !mouse.pressed
        y: button.tipAbove ? -height - Theme.px(6) : button.height + Theme.px(6)

        sourceComponent: Rectangle {
            readonly property real leftEdge: Theme.gap - button.mapToItem(null, 0, 0).x

            x: Math.max(leftEdge, Math.min((button.width - width) / 2, leftEdge + Window.width - width - 2 * Theme.gap))
            width: tip.width + Theme.px(16)
            height: tip.height + Theme.px(10)
            radius: Theme.radiusSmall
            color: Theme.ivory

            Label {
                id: tip

                anchors.centerIn: parent
                text: button.text
                color: Theme.ink
                font.pixelSize: Theme.fontSmall
                Accessible.ignored: true
            }
        }
    }

    Tap {
        id: mouse

        repeats: button.repeats
        onTapped: button.clicked()
    }
}
