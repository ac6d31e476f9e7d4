pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// Cards overlap as far as their indices allow, and then go on in another line.
RowFace {
    id: face

    readonly property bool inTurn: row.tone === "strong"
    // In a replay the piles share a line, as do two seats of many. The lines share the height.
    readonly property bool pile: row.key === "discard" || row.key === "stock"
    readonly property int seats: row.run.length - 2
    readonly property bool paired: !row.narrow && seats > 2 && row.placeInRun >= seats % 2
    readonly property int lines: row.narrow ? Math.max(3, seats + 1) : 3
    readonly property real share: (row.room - Theme.px(row.narrow ? 206 : 190)) / lines - Theme.px(16)
    // In steps, since every new size has all cards painted again.
    readonly property int cardHeight: 7 * Math.floor(Math.max(Theme.px(58), Math.min(Theme.px(row.narrow ? 104 : 126), share)) / 7)
    readonly property int cardWidth: Math.round(cardHeight * 5 / 7)
    readonly property int caption: Theme.px(96)
    readonly property int discardWidth: caption + cardWidth + Theme.px(22)
    readonly property int start: row.key === "stock" ? Theme.px(84) : caption
    readonly property real reach: width - start - inset - cardWidth
    readonly property int count: row.cards.length
    readonly property int cardLines: Math.max(1, Math.ceil(count / (1 + Math.floor(reach / (0.26 * cardWidth)))))
    readonly property int perLine: Math.max(1, Math.ceil(count / cardLines))
    readonly property real stride: Math.min(cardWidth + Theme.px(3), reach / Math.max(1, perLine - 1))
    readonly property int drop: Math.round(0.52 * cardHeight)

    width: row.key === "discard" ? discardWidth : row.key === "stock" ? Math.floor(row.line - discardWidth) : Math.floor(row.line / (paired ? 2 : 1))
    height: cardHeight + (cardLines - 1) * drop + Theme.px(16)

    Rectangle {
        anchors.fill: parent
        anchors.margins: Theme.px(2)
        z: -1
        visible: !face.pile
        radius: Theme.radius
        color: face.inTurn ? "#66051a10" : "#33051a10"
        border.color: Theme.goldDark
        border.width: face.inTurn ? 1 : 0
    }

    Column {
        x: face.inset
        y: Theme.px(8) + Math.round((face.cardHeight - height) / 2)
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
        model: face.row.run.length ? face.row.cards : []

        CardPicture {
            required property int index
            required property string modelData

            card: modelData
            x: face.start + Math.round(index % face.perLine * face.stride)
            y: Theme.px(8) + Math.floor(index / face.perLine) * face.drop
            height: face.cardHeight
        }
    }
}
