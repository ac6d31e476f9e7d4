import QtQuick

// Marks its parent as what Enter would press.
Rectangle {
    property real around: Theme.radius

    anchors.fill: parent
    anchors.margins: -Theme.px(4)
    radius: around + Theme.px(4)
    color: "transparent"
    border.color: Theme.ivory
    border.width: Theme.px(2)
}
