pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../glass"

// Its parts count from the LCD's corner, so that a card can travel from any one to any other.
Item {
    id: table

    readonly property int seats: Game.seats.count
    property int viewer: 0
    readonly property int ceiling: 27
    // What the other hands leave free above the piles, or above a dialog.
    readonly property rect band: dialog.open ? Qt.rect(2, 28, 156, 21) : seats === 2 ? Qt.rect(2, 38, 156, 21) : seats === 3 ? Qt.rect(27, 28, 106, 31) : Qt.rect(27, 38, 106, 21)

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

        // Beneath the piles if the band is taken or too small, unless a raised card is there.
        readonly property bool above: !box.visible && inBand.height <= table.band.height

        x: Math.floor((Glass.size - width) / 2)
        y: above ? table.band.y + Math.ceil((table.band.height - height) / 2) + 1 : 105
        visible: (above || !Game.selectedCard && height < 20) && !Game.choosingSuit && !Pages.open && !["refusal", "hint"].includes(Game.messageKind)
        room: above ? inBand.room : 152
        centred: true
        text: Game.roundOver ? "" : Game.advice

        Label {
            id: inBand

            visible: false
            room: table.band.width - 4
            text: Game.advice
        }
    }

    Label {
        x: Math.floor((Glass.size - width) / 2)
        y: 112
        text: Game.finished ? qsTr("“New” deals the cards.") : ""
    }

    Piles {
        id: piles

        pileY: 60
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

    ScoreLine {
        visible: !footnote.visible
    }

    Footnote {
        id: footnote

        objectName: "footnote"
        z: 3
        text: box.closing || (Game.scoresOpen ? Game.advice : "")
    }

    PlayerLine {
        id: playerLine

        z: 2
        opening: box.opening
    }

    MessageBox {
        id: box

        objectName: playerLine.kind
        z: 2
        band: table.band
        text: playerLine.overflows ? playerLine.words : ""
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

    // A dialog gives way to the message box, and the scores to the open cards along the top.
    Loader {
        id: dialog

        readonly property bool open: Game.choosingSuit || Game.piles.computerWish !== "" || Game.scoresOpen

        y: Math.max(0, box.visible ? box.bottomY - 41 : 0, Game.scoresOpen && table.seats !== 3 ? 5 : 0)
        z: 3
        source: Game.choosingSuit || Game.piles.computerWish ? "SuitChoice.qml" : Game.scoresOpen ? "Scores.qml" : ""
        visible: !Pages.open || Pages.name === "tools"
    }
}
