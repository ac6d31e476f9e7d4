import QtQuick
import QtQuick.Shapes
import "icons.js" as Icons

// One of the line drawings in icons.js.
Item {
    id: icon

    property string name
    property color color: Theme.ivory
    property bool filled: false
    readonly property bool known: Icons.path(name) !== ""

    implicitWidth: Theme.px(20)
    implicitHeight: width

    Shape {
        anchors.fill: parent
        visible: icon.known
        // The software renderer would paint a bare shape outside of its parent's clip.
        layer.enabled: icon.known && GraphicsInfo.api === GraphicsInfo.Software
        preferredRendererType: Shape.CurveRenderer

        ShapePath {
            scale: Qt.size(icon.width / 24, icon.height / 24)
            strokeColor: icon.color
            strokeWidth: Math.max(1.4, icon.width / 13)
            fillColor: icon.filled ? icon.color : "transparent"
            capStyle: ShapePath.RoundCap
            joinStyle: ShapePath.RoundJoin

            PathSvg {
                path: Icons.path(icon.name)
            }
        }
    }
}
