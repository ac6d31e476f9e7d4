pragma ComponentBehavior: Bound
import QtQuick
import "../kit"
import "../pages"

// Luck, with the hand that was dealt; or skill, with how often the expert agrees.
RowFace {
    id: face

    readonly property bool low: row.room < Theme.px(440)
    readonly property int count: row.cards.length

    height: Math.max(Theme.px(low ? 58 : 92), words.height + Theme.px(12))

    Column {
        id: words

        x: face.inset
        anchors.verticalCenter: parent.verticalCenter
        width: picture.x - x - Theme.gap

        Label {
            text: face.row.label
            color: Theme.gold
            font.pixelSize: Theme.fontSmall
            font.weight: Font.DemiBold
            font.capitalization: Font.AllUppercase
            font.letterSpacing: 1
            Accessible.ignored: true
        }

        Label {
            width: parent.width
            text: face.row.value
            wrapMode: Text.Wrap
            font.pixelSize: face.low ? Theme.fontLarge : Theme.px(20)
            Accessible.ignored: true
        }
    }

    Item {
        id: picture

        x: face.width - width - face.inset
        anchors.verticalCenter: parent.verticalCenter
        width: face.count || face.row.most ? Math.round(Math.min(Theme.px(220), 0.34 * face.inner)) : 0
        height: Theme.px(face.low ? 52 : 80)

        Repeater {
            model: face.row.cards

            ReviewedCard {
                required property int index
                required property string modelData

                x: Math.round(picture.width - width - (face.count - 1 - index) * Math.min(width, (picture.width - width) / Math.max(1, face.count - 1)))
                height: picture.height
                card: modelData
                deck: face.row.deck
            }
        }

        Column {
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width
            visible: face.row.most > 0
            spacing: Theme.px(5)

            Rectangle {
                width: parent.width
                height: 2 * Theme.px(4)
                radius: height / 2
                color: Theme.line

                Rectangle {
                    width: parent.width * face.row.current / Math.max(1, face.row.most)
                    height: parent.height
                    radius: parent.radius
                    color: Theme.gold
                }
            }

            Label {
                width: parent.width
                text: face.row.detail
                color: Theme.muted
                horizontalAlignment: Text.AlignRight
                wrapMode: Text.Wrap
                font.pixelSize: Theme.fontSmall
                Accessible.ignored: true
            }
        }
    }
}
