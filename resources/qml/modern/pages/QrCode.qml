pragma ComponentBehavior: Bound
import QtQuick

// Dark on white, as scanners need it. Each square is a whole number of pixels.
Rectangle {
    id: code

    // From the top, with # for a dark square. They include the light rim.
    required property list<string> lines
    readonly property int square: Math.floor(width / Math.max(1, lines.length))
    readonly property int rim: (width - lines.length * square) / 2

    function darkRuns(): list<rect> {
        const runs = [];
        lines.forEach((line, y) => line.replace(/#+/g, (run, x) => runs.push(Qt.rect(x, y, run.length, 1))));
        return runs;
    }

    height: width
    radius: 2 * square
    color: "white"

    Repeater {
        model: code.darkRuns()

        Rectangle {
            required property rect modelData

            x: code.rim + modelData.x * code.square
            y: code.rim + modelData.y * code.square
            width: modelData.width * code.square
            height: code.square
            color: "#0b1914"
        }
    }
}
