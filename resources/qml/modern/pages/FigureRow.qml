import QtQuick
import "../kit"

CaptionedRow {
    id: face

    stacked: false
    rim: Theme.px(row.detail ? 9 : 4)
    controlWidth: Math.min(whole.advanceWidth + 2, 0.55 * inner)
    labelColor: Theme.muted

    TextMetrics {
        id: whole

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
