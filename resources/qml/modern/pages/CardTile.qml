import QtQuick
import MauMau
import "../kit"

// A rank or a single card of the deck, over what it does. The deck spreads across the page.
RowFace {
    id: face

    // A card that does something needs room for the words.
    readonly property real worded: 1.65
    readonly property real together: row.run.reduce((sum, each) => sum + (needsWords(each as PageRow) ? worded : 1), 0)
    readonly property int least: Theme.px(70)
    readonly property int lines: Math.max(1, Math.ceil(together * least / row.line))
    readonly property real unit: Math.max(least, Math.min(Theme.px(100), row.line * lines / Math.max(1, together + (lines - 1) * worded)))
    readonly property bool single: /[CSHD]$/.test(row.key)
    readonly property real even: row.line / Math.max(1, row.run.length)

    function needsWords(tile: PageRow): bool {
        return !!tile && (tile.value !== "" || /[CSHD]$/.test(tile.key));
    }

    width: Math.floor(even >= least * worded ? Math.min(even, Theme.px(150)) : unit * (needsWords(row) ? worded : 1))
    height: caption.y + Math.max(caption.height, Theme.px(16)) + Theme.px(4)

    // A rank is a small heap of its cards.
    Rectangle {
        x: card.x
        y: card.y
        width: card.width
        height: card.height
        visible: !face.single
        rotation: 6
        radius: 0.08 * width
        color: "#b9b4a2"
        antialiasing: true
    }

    MarkedCard {
        id: card

        row: face.row
        x: Math.round((face.width - width) / 2)
        y: Theme.px(face.hovered ? 4 : 8)
        height: 7 * Theme.px(12)

        Behavior on y {
            enabled: !App.reducedMotion

            NumberAnimation {
                duration: 90
            }
        }
    }

    Label {
        id: caption

        x: Theme.px(2)
        y: Theme.px(17) + card.height
        width: face.width - 2 * x
        text: face.single ? `${face.row.label}\n${face.row.value}` : face.row.value
        color: Theme.goldLight
        font.pixelSize: Theme.fontSmall - 1
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        Accessible.ignored: true
    }
}
