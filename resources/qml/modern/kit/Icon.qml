import QtQuick
import "icons.js" as Icons

// One of the line drawings in icons.js. Not a Shape: the software renderer would paint that outside
// of its parent's clip.
Canvas {
    id: icon

    property string name
    property color color: Theme.ivory
    property bool filled: false
    readonly property bool known: Icons.path(name) !== ""

    implicitWidth: Theme.px(20)
    implicitHeight: width
    onNameChanged: requestPaint()
    onColorChanged: requestPaint()
    onFilledChanged: requestPaint()
    onPaint: {
        const pen = getContext("2d");
        pen.reset();
        pen.clearRect(0, 0, width, height);
        pen.scale(width / 24, height / 24);
        pen.strokeStyle = pen.fillStyle = color;
        pen.lineWidth = Math.max(1.85, 34 / width);
        pen.lineCap = pen.lineJoin = "round";
        pen.path = Icons.path(name);
        if (filled)
            pen.fill();
        pen.stroke();
    }
}
