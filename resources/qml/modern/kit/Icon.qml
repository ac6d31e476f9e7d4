import QtQuick
import "icons.js" as Icons

// One of the line drawings in icons.js.
Item {
    id: icon

    property string name
    property color color: Theme.ivory
    property bool filled: false
    readonly property string path: Icons.path(name)
    readonly property bool known: path !== ""

    implicitWidth: Theme.px(20)
    implicitHeight: width

    Image {
        anchors.fill: parent
        source: icon.path && icon.visible && width >= 1 ? `image://icons/${encodeURIComponent(icon.color)}/${icon.filled ? "filled" : "line"}/${icon.path}` : ""
        sourceSize: Qt.size(width, height)
    }
}
