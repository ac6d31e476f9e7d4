import QtQuick
import MauMau

Image {
    // Empty for the back.
    property string face
    // The height to paint it for. Each new size is a repaint, so it goes in steps; and a little
    // more than is shown keeps a turned card sharp.
    property real paintedFor: height

    width: height * 5 / 7
    source: "image://cards/" + App.cardStyle + "/" + (face || App.cardBack)
    sourceSize.height: 7 * Math.ceil(1.15 ** Math.ceil(Math.log(Math.max(40, paintedFor)) / Math.log(1.15) + 0.7) / 7)
}
