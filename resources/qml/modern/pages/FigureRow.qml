import QtQuick
import "../kit"

CaptionedRow {
    id: face

    stacked: false
    controlWidth: Math.min(natural.advanceWidth + 2, 0.55 * inner)
    labelColor: Theme.muted

    TextMetrics {
        id: natural

        font: value.font
        text: value.text
    }

    Label {
        id: value

        anchors.fill: parent
        text: face.row.value
        wrapMode: Text.Wrap
        maximumLineCount: 2
        horizontalAlignment: Text.AlignRight
        Accessible.ignored: true
    }
}
