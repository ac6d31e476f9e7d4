pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../glass"

// Its parts count from the LCD's corner, so that a card can travel from any one to any other.
Item {
    id: table

    readonly property int seats: Game.seats.count
    property int viewer: 0
    // A player line that has grown pushes down what lies beneath it.
    readonly property int ceiling: playerLine.ruleY + 1

    function placeOf(origin: string): point {
        switch (origin) {
        case "left":
            return Qt.point(10, ceiling + 7);
        case "right":
            return Qt.point(135, ceiling + 7);
        case "top":
            return Qt.point(72, ceiling);
        case "bottom":
            return Qt.point(hand.lastRaisedX, 105);
        default:
            return piles.stockPlace;
        }
    }

    width: Glass.size
    height: Glass.size

    Label {
        objectName: "advice"

        readonly property int from: table.ceiling + (table.seats === 3 ? 0 : 12)

        x: Math.floor((Glass.size - width) / 2)
        y: from + Math.floor((piles.pileY - from - height) / 2)
        visible: from + height <= piles.pileY && !Game.choosingSuit && !Pages.open && !["refusal", "hint"].includes(Game.messageKind)
        room: table.seats === 2 ? 152 : 102
        centred: true
        text: Game.roundOver ? "" : Game.advice
    }

    Label {
        x: Math.floor((Glass.size - width) / 2)
        y: 112
        text: Game.finished ? qsTr("“New” deals the cards.") : ""
    }

    Piles {
        id: piles

        pileY: Math.max(60, table.ceiling + 1)
    }

    Discard {
        x: 59
        y: piles.pileY
        placeOf: table.placeOf
    }

    Repeater {
        model: Game.seats

        Seat {
            ceiling: table.ceiling
            floor: piles.pileY
            stockPlace: piles.stockPlace
            onSeated: table.viewer = seat
        }
    }

    OwnHand {
        id: hand

        objectName: "hand-" + table.viewer
        stockPlace: piles.stockPlace
    }

    TurnButtons {}

    ScoreLine {}

    PlayerLine {
        id: playerLine

        z: 2
    }

    Repeater {
        model: [Qt.rect(0, 13, 160, 1), Qt.rect(0, 159, 160, 1), Qt.rect(0, 13, 1, 147), Qt.rect(159, 13, 1, 147)]

        Ink {
            required property rect modelData

            x: modelData.x
            y: modelData.y
            z: 2
            width: modelData.width
            height: modelData.height
        }
    }

    Loader {
        z: 3
        source: Game.choosingSuit || Game.computerWish ? "SuitChoice.qml" : Game.scoresOpen ? "Scores.qml" : ""
        visible: !Pages.open || Pages.name === "tools"
    }
}
