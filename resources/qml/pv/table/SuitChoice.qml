pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../glass"

// The player names a suit here. A computer strikes out the three that it does not want.
DialogFrame {
    id: dialog

    readonly property string wish: Game.piles.computerWish
    readonly property var unwanted: wish ? Array.from(Game.naming.suits).filter(suit => suit !== wish) : []
    property int struck: 0

    objectName: "suitChoice"
    Accessible.name: title.text
    onWishChanged: struck = 0

    Label {
        id: title

        x: Math.floor((dialog.width - width) / 2)
        y: 9
        text: qsTr("Choose a suit")
        bold: true

        Ink {
            y: 9
            width: title.width
        }
    }

    Repeater {
        model: Game.naming.suits

        Picture {
            id: tile

            required property int index
            required property string modelData
            readonly property bool struck: dialog.unwanted.slice(0, App.reducedMotion ? 3 : dialog.struck).includes(modelData)

            objectName: "suit-" + modelData
            x: 19 + 25 * index
            y: 29
            inverse: tap.containsPress
            drawing: ["tile", modelData, struck]
            Accessible.role: Accessible.Button
            Accessible.name: Game.naming.suitNames[index]
            Accessible.onPressAction: Game.nameSuit(modelData)

            Sprite {
                x: 4
                y: -6
                visible: Game.choosingSuit && Game.naming.focusedSuit === tile.modelData
                name: "down"
            }

            Picture {
                x: 6
                y: 20
                visible: Game.choosingSuit
                drawing: ["tiny_number", tile.index + 1]
            }

            Tap {
                id: tap

                anchors.margins: -4
                enabled: Game.choosingSuit
                onTapped: Game.nameSuit(tile.modelData)
            }
        }
    }

    PushButton {
        objectName: "takeBack"
        x: Math.floor((dialog.width - width) / 2)
        y: 57
        height: 13
        visible: Game.choosingSuit
        text: qsTr("Take back")
        onPressed: Game.takeBack()
    }

    Timer {
        interval: Game.wishTime / 4
        running: dialog.wish !== "" && !Pages.open
        repeat: true
        onTriggered: dialog.struck++
    }
}
