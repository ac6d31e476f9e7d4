import QtQuick
import "../kit"

Image {
    required property string flag

    width: 3 * Theme.px(10)
    height: width * 2 / 3
    source: flag ? "image://drawings/flags/" + flag : ""
    sourceSize: Qt.size(width, height)
}
