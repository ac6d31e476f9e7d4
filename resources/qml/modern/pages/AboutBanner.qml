import QtQuick
import "../kit"

// The program's icon and name, around its version.
RowFace {
    id: face

    height: Theme.px(124)

    Image {
        id: logo

        x: face.inset
        y: Theme.px(10)
        width: Theme.px(96)
        height: width
        source: "../../../icons/maumau.svg"
        sourceSize: Qt.size(width, height)
    }

    Column {
        x: logo.x + logo.width + Theme.px(20)
        anchors.verticalCenter: logo.verticalCenter
        spacing: Theme.px(4)

        Label {
            text: "Mau-Mau"
            color: Theme.goldLight
            font.pixelSize: Theme.fontHuge
            font.weight: Font.DemiBold
        }

        Label {
            text: face.row.label + " " + face.row.value
            color: Theme.muted
            Accessible.ignored: true
        }
    }
}
