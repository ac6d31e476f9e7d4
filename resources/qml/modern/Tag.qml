pragma ComponentBehavior: Bound
import QtQuick
import "kit"

// A word or a number on a small pill.
Rectangle {
    id: tag

    property string text
    property string icon
    property color ink: Theme.ink
    property int fontSize: Theme.fontSmall
    readonly property real iconRoom: icon ? fontSize * (text ? 1.35 : 1) : 0

    width: Math.max(height, Math.ceil(label.implicitWidth + iconRoom + (text.length > 2 || (icon && text) ? 1.2 : 0.5) * fontSize))
    height: 2 * Math.round(0.82 * fontSize)
    radius: height / 2
    color: Theme.ivory
    border.color: "#40000000"
    Accessible.role: Accessible.StaticText
    Accessible.name: text

    Loader {
        x: tag.text ? Math.round(0.5 * tag.fontSize) : (tag.width - width) / 2
        anchors.verticalCenter: parent.verticalCenter
        active: tag.icon !== ""

        sourceComponent: Icon {
            width: 2 * Math.round(0.56 * tag.fontSize)
            name: tag.icon
            color: tag.ink
        }
    }

    Label {
        id: label

        anchors.centerIn: parent
        anchors.horizontalCenterOffset: Math.round(tag.iconRoom / 2)
        text: tag.text
        color: tag.ink
        font.pixelSize: tag.fontSize
        font.weight: Font.Bold
        Accessible.ignored: true
    }
}
