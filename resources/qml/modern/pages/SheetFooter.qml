pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../kit"

Item {
    id: footer

    property bool plain: false
    property bool keyed: false
    readonly property int inset: Theme.px(plain ? 20 : 12)

    implicitHeight: Theme.control + Theme.px(12) + inset

    Rectangle {
        width: parent.width
        height: 1
        visible: !footer.plain
        color: Theme.line
    }

    Row {
        x: parent.width - width - Theme.px(20)
        y: Theme.px(12)
        spacing: Theme.px(10)
        // Long words in a narrow window shrink together, so that none is cut.
        scale: Math.min(1, (parent.width - Theme.px(40)) / Math.max(1, width))
        transformOrigin: Item.Right

        Repeater {
            model: Pages.buttons

            PushButton {
                required property int index
                required property string key
                required property string label
                required property bool usable
                required primary

                objectName: "button-" + key
                width: Math.max(implicitWidth, Theme.px(96))
                text: label
                enabled: usable
                focused: Pages.focusedButton === index && (footer.keyed || !primary)
                onClicked: Pages.press(index)
            }
        }
    }
}
