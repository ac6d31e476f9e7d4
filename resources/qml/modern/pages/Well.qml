import QtQuick
import "../kit"

// The sunken ground of a control.
Rectangle {
    anchors.fill: parent
    radius: Theme.px(9)
    color: Theme.sunken
    border.color: "#364b40"
}
