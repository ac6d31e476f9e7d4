import QtQuick
import MauMau

Image {
    required property string card
    // A small card needs the large indices to be read.
    property bool small: height < 84 && !/-large$/.test(App.cardStyle)

    width: Math.round(height * 5 / 7)
    source: height > 0 && card ? "image://cards/" + App.cardStyle + (small ? "-large/" : "/") + card : ""
    sourceSize: Qt.size(width, height)

    // Sets it off from the card beneath.
    Rectangle {
        anchors.fill: parent
        z: -1
        radius: 0.08 * width
        color: "#66000000"
    }
}
