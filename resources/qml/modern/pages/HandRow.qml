pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../kit"

// Cards overlap as far as their indices allow, and then go on in another line.
RowFace {
    id: face

    readonly property bool inTurn: row.tone === "strong"
    // In a replay the two piles share a line, and the lines share the height that is in view.
    readonly property bool pile: row.key === "discard" || row.key === "stock"
    readonly property int lines: Pages.name === "replay" ? Math.max(3, Pages.rows.count - 3) : 5
    readonly property int cardHeight: Math.max(Theme.px(54), Math.min(Theme.px(104), (row.room - Theme.px(100)) / lines - Theme.px(12)))
    readonly property int cardWidth: Math.round(cardHeight * 5 / 7)
    readonly property int caption: Theme.px(row.narrow ? 104 : 132)
    readonly property int discardWidth: caption + cardWidth + Theme.px(22)
    readonly property int start: row.key === "stock" ? Theme.px(84) : caption
    readonly property real reach: width - start - inset - cardWidth
    readonly property int count: row.cards.length
    readonly property int cardLines: Math.max(1, Math.ceil(count / (1 + Math.floor(reach / (0.3 * cardWidth)))))
    readonly property int perLine: Math.max(1, Math.ceil(count / cardLines))
    readonly property real stride: Math.min(cardWidth + Theme.px(3), reach / Math.max(1, perLine - 1))
    readonly property int drop: Math.round(0.52 * cardHeight)

    width: row.key === "discard" ? discardWidth : row.key === "stock" ? Math.floor(row.line - discardWidth) : row.line
    height: cardHeight + (cardLines - 1) * drop + Theme.px(12)

    Rectangle {
        anchors.fill: parent
        anchors.topMargin: Theme.px(2)
        anchors.bottomMargin: Theme.px(2)
        z: -1
        visible: !face.pile
        radius: Theme.radius
        color: face.inTurn ? "#66051a10" : "#33051a10"
        border.color: Theme.goldDark
        border.width: face.inTurn ? 1 : 0
    }

    Column {
        x: face.inset
        y: Theme.px(6) + Math.round((face.cardHeight - height) / 2)
        width: face.start - x - Theme.px(6)

        Label {
            width: parent.width
            text: face.row.label
            font.weight: face.inTurn ? Font.DemiBold : Font.Normal
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.px(12)
            Accessible.ignored: true
        }

        Label {
            width: parent.width
            visible: text !== ""
            text: face.row.value
            color: Theme.goldLight
            font.pixelSize: Theme.fontSmall
            wrapMode: Text.Wrap
            maximumLineCount: 2
            Accessible.ignored: true
        }
    }

    Repeater {
        model: face.row.cards

        CardPicture {
            required property int index
            required property string modelData

            card: modelData
            x: face.start + Math.round(index % face.perLine * face.stride)
            y: Theme.px(6) + Math.floor(index / face.perLine) * face.drop
            height: face.cardHeight
        }
    }
}
