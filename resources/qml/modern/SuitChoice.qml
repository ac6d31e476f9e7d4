pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "kit"

Sheet {
    id: choice

    readonly property real padding: Theme.px(9)
    // It keeps between the piles and the hand, since both matter to the choice. A hint needs more room.
    readonly property real ceiling: Places.middleY + Places.pileCard / 2 + Theme.px(12)
    readonly property real floor: Places.portrait ? Places.dock.y - Theme.px(4) : Places.hand.y + 0.1 * Places.handCard

    objectName: "suitChoice"
    x: Math.round(Math.max((Places.width - width) / 2, Places.portrait ? 0 : Places.dock.x + Places.plate.width + Theme.gap))
    y: Math.round(Game.message ? floor - height : Math.max(ceiling, floor - height))
    width: suits.width + 2 * padding
    height: suits.y + suits.height + padding
    Accessible.role: Accessible.Grouping
    Accessible.name: question.text

    Label {
        id: question

        anchors.left: suits.left
        anchors.leftMargin: Theme.px(4)
        anchors.right: back.left
        y: Theme.px(7)
        text: Game.message || Game.advice
        color: Theme.goldLight
        wrapMode: Game.message ? Text.Wrap : Text.NoWrap
        fontSizeMode: Game.message ? Text.FixedSize : Text.HorizontalFit
        minimumPixelSize: Theme.px(11)
        font.pixelSize: Game.message ? Theme.fontSmall : Theme.fontBody
        font.weight: Game.message ? Font.Normal : Font.DemiBold
    }

    IconButton {
        id: back

        objectName: "takeBack"
        anchors.right: suits.right
        width: Theme.px(32)
        icon: "close"
        text: qsTr("Take the card back")
        onClicked: Game.takeBack()
    }

    Row {
        id: suits

        x: choice.padding
        y: question.y + question.height + Theme.px(8)
        spacing: Theme.px(8)

        Repeater {
            model: Game.naming.suits

            Rectangle {
                id: tile

                required property int index
                required property string modelData

                objectName: `suit-${modelData}`
                width: Math.floor(Math.min(Theme.px(86), Math.max(Theme.px(62), (Places.prompt.width - 2 * choice.padding - 3 * suits.spacing) / 4)))
                height: Math.round(Math.max(Theme.px(52), Math.min(Theme.px(80), choice.floor - choice.ceiling - suits.y - choice.padding)))
                radius: Theme.radius
                color: mouse.containsMouse ? Theme.goldLight : "#fffdf8"
                Accessible.role: Accessible.Button
                Accessible.name: Game.naming.suitNames[index]
                Accessible.onPressAction: Game.nameSuit(modelData)

                Label {
                    x: Theme.px(7)
                    y: Theme.px(4)
                    text: tile.index + 1
                    color: "#7a6f55"
                    font.pixelSize: Theme.px(12)
                    Accessible.ignored: true
                }

                SuitImage {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: Theme.px(5)
                    width: tile.height - Theme.px(26)
                    suit: tile.modelData
                }

                Label {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: tile.height - height - Theme.px(3)
                    width: tile.width - Theme.px(8)
                    horizontalAlignment: Text.AlignHCenter
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: Theme.px(10)
                    text: Game.naming.suitNames[tile.index]
                    color: Theme.ink
                    font.pixelSize: Theme.fontSmall
                    Accessible.ignored: true
                }

                FocusRing {
                    visible: Game.naming.focusedSuit === tile.modelData
                    border.color: Theme.gold
                }

                Tap {
                    id: mouse

                    onTapped: Game.nameSuit(tile.modelData)
                }
            }
        }
    }
}
