import QtQuick
import MauMau
import "../glass"

// The stock, and the signs around the piles: the suit, the cards owed, the direction.
Item {
    id: piles

    required property int pileY
    readonly property point stockPlace: Qt.point(84, pileY)

    Picture {
        objectName: "stock"
        x: piles.stockPlace.x
        y: piles.stockPlace.y
        drawing: Game.piles.stockCount ? ["card", ""] : ["dotted_frame", 15, 18]
        Accessible.role: Accessible.Button
        Accessible.name: qsTr("Stock, %n card(s)", "", Game.piles.stockCount)
        Accessible.onPressAction: Game.draw()

        Tap {
            anchors.margins: -2
            onTapped: Game.draw()
        }

        Picture {
            x: 17
            y: 13
            visible: Game.dealt
            drawing: ["tiny_number", Game.piles.stockCount]
        }

        Sprite {
            x: 17
            y: 1
            visible: Game.hintedAction === "draw"
            name: "left"
        }
    }

    Picture {
        objectName: "demandedSuit"

        readonly property string suit: Game.piles.suit

        x: 70
        y: 85
        drawing: ["tile", suit]
        Accessible.role: Accessible.Graphic
        Accessible.name: suit ? qsTr("Suit to play: %1").arg(Game.piles.suitName) : qsTr("No suit is asked for")
    }

    Badge {
        objectName: "owed"
        x: Game.hintedAction === "draw" ? 108 : 102
        y: piles.pileY
        visible: Game.piles.owed > 0
        text: "+" + Game.piles.owed
        Accessible.name: qsTr("%n card(s) to draw", "", Game.piles.owed)
    }

    Sprite {
        objectName: "direction"
        x: 43
        y: piles.pileY + 2
        visible: Game.dealt && Game.seats.count > 2 && (Game.piles.reversible || !Game.piles.clockwise)
        name: Game.piles.clockwise ? "clockwise" : "anticlockwise"
        Accessible.role: Accessible.Graphic
        Accessible.name: Game.piles.clockwise ? qsTr("Play goes clockwise") : qsTr("Play goes anticlockwise")
    }
}
