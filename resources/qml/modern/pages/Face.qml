import QtQuick
import "../kit"

// A round portrait, or an icon where there is nobody yet.
Rectangle {
    id: face

    property string picture
    property string icon
    property bool marked: false

    height: width
    radius: width / 2
    color: Theme.sunken

    Icon {
        anchors.centerIn: parent
        width: Math.round(face.width / 2)
        visible: face.icon !== ""
        name: face.icon
        color: Theme.gold
    }

    Image {
        anchors.fill: parent
        source: face.picture && !face.icon && width > 0 ? `image://drawings/portraits/${face.picture}` : ""
        sourceSize.width: width
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: face.marked ? -Theme.px(3) : 0
        visible: face.marked || face.icon !== ""
        radius: width / 2
        color: "transparent"
        border.color: face.marked ? Theme.goldLight : Theme.goldDark
        border.width: Theme.px(face.marked ? 3 : 1.5)
    }
}
