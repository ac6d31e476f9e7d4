import QtQuick
import "../kit"

// A heading or a paragraph of the rule book, in print on paper.
RowFace {
    id: face

    readonly property bool heading: row.kind === "heading"

    height: words.y + words.height + Theme.px(heading ? 4 : 2)
    glow.border.color: Theme.goldDark
    Accessible.role: heading ? Accessible.Heading : Accessible.StaticText

    Label {
        id: words

        x: face.inset
        y: Theme.px(!face.heading ? 6 : face.row.index ? 18 : 12)
        width: face.inner
        text: face.row.label
        color: face.heading ? Theme.felt : face.row.tone === "quiet" ? "#665b44" : Theme.ink
        font.family: Qt.platform.os === "linux" ? "serif" : "Georgia"
        font.pixelSize: Theme.px(face.heading ? 20 : 16)
        font.bold: face.heading
        font.italic: face.row.tone === "quiet"
        lineHeight: face.heading ? 1 : 1.28
        wrapMode: Text.Wrap
        elide: Text.ElideNone
        Accessible.ignored: true
    }
}
