import QtQuick
import "../kit"

RowFace {
    id: face

    height: label.y + label.height + Theme.px(7)
    Accessible.role: Accessible.Heading

    Label {
        id: label

        x: face.inset
        y: Theme.px(face.row.index ? 20 : 6)
        width: face.inner
        text: face.row.label
        color: Theme.gold
        font.pixelSize: Theme.px(14)
        font.weight: Font.DemiBold
        wrapMode: Text.Wrap
        maximumLineCount: 2
        Accessible.ignored: true
    }

    Rectangle {
        x: label.x + label.contentWidth + Theme.px(12)
        y: Math.round(label.y + label.height / 2)
        width: Math.max(0, face.width - face.inset - x)
        height: 1
        color: Theme.line
    }
}
