import QtQuick
import "../kit"

// A figure of the statistics.
RowFace {
    id: face

    width: Math.floor(row.line / (row.narrow ? 2 : 3))
    height: Theme.px(92)

    Rectangle {
        anchors.fill: parent
        anchors.margins: Theme.px(4)
        radius: Theme.radius
        color: Theme.raised

        Label {
            x: Theme.px(14)
            y: Theme.px(9)
            width: parent.width - 2 * x
            height: Theme.px(32)
            text: face.row.value
            font.pixelSize: Theme.px(24)
            font.weight: Font.DemiBold
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.fontSmall
            Accessible.ignored: true
        }

        Label {
            x: Theme.px(14)
            y: Theme.px(43)
            width: parent.width - 2 * x
            text: face.row.label
            color: Theme.muted
            font.pixelSize: Theme.fontSmall
            wrapMode: Text.Wrap
            maximumLineCount: 2
            Accessible.ignored: true
        }
    }
}
