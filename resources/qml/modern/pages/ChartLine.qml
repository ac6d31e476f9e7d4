import QtQuick
import "../kit"

// Each of the four lines has its own colour, its own dashes and its own mark at the end.
Item {
    id: line

    property int index
    property var points: []
    readonly property int rim: Theme.px(3)
    readonly property color color: [Theme.gold, "#7cc4f2", "#f59a8c", "#c9e8c0"][index % 4]
    readonly property point end: points[points.length - 1] ?? Qt.point(0, 0)

    anchors.fill: parent
    onPointsChanged: canvas.requestPaint()

    Canvas {
        id: canvas

        anchors.fill: parent
        anchors.margins: -line.rim
        onPaint: {
            const pen = getContext("2d");
            pen.reset();
            pen.clearRect(0, 0, width, height);
            pen.translate(line.rim, line.rim);
            pen.strokeStyle = line.color;
            pen.lineWidth = 2.2 * Theme.scale;
            pen.lineCap = pen.lineJoin = "round";
            pen.setLineDash([[], [4, 2.5], [0.5, 2], [5, 2, 0.5, 2]][line.index % 4]);
            line.points.forEach((point, i) => i ? pen.lineTo(point.x, point.y) : pen.moveTo(point.x, point.y));
            pen.stroke();
        }
    }

    Rectangle {
        x: line.end.x - width / 2
        y: line.end.y - height / 2
        width: Theme.px(line.index % 3 ? 9 : 11)
        height: width
        radius: line.index % 3 ? 0 : width / 2
        rotation: line.index === 2 ? 45 : 0
        antialiasing: true
        color: line.index === 3 ? Theme.sunken : line.color
        border.color: line.color
        border.width: Theme.px(2)
    }
}
