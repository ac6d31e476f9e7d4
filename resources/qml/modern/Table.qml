pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "kit"

// The seats, the piles and the hands, from the lowest to the highest.
Item {
    id: table

    required property real barHeight
    readonly property string sheet: Game.scoresOpen ? "Scores.qml" : Game.choosingSuit ? "SuitChoice.qml" : !Game.dealt || (Game.gameOver && !revealing) ? "Finale.qml" : ""
    // From the last card until the scores come, the open hands have the table to themselves.
    property bool revealing: false
    // The scores take the piles' place.
    readonly property real pilesShown: sheet && !Game.choosingSuit ? 0 : 1

    function measure() {
        mover.jump();
        layout.width = width;
        layout.height = height;
    }

    function showSheet() {
        sheetLoader.setSource(sheet, {
            places: layout
        });
    }

    onWidthChanged: measure()
    onHeightChanged: measure()
    onSheetChanged: showSheet()
    Component.onCompleted: showSheet()

    Places {
        id: layout

        width: table.width
        height: table.height
        barHeight: table.barHeight
        seatCount: Game.seats.count
    }

    Motion {
        id: mover
    }

    Ring {
        opacity: table.pilesShown
        places: layout
        motion: mover
    }

    Stock {
        id: stock

        opacity: table.pilesShown
        places: layout
    }

    Repeater {
        model: Game.seats

        OtherHand {
            required property int seat
            required property var hand
            required place

            objectName: place === "bottom" ? "" : `hand-${seat}`
            cards: place === "bottom" ? null : hand
            places: layout
            motion: mover
        }
    }

    Repeater {
        model: Game.seats

        Seat {
            places: layout
            onPlaceChanged: if (place === "bottom")
                own.seat = seat
        }
    }

    Actions {
        places: layout
    }

    Interlude {
        id: reshuffle
    }

    Discard {
        id: discard

        opacity: table.pilesShown
        z: topCard?.flying ? 2 : 0
        places: layout
        motion: mover
    }

    Loader {
        x: discard.x + discard.width - 0.3 * width
        y: discard.y - 0.16 * width
        width: 2 * Math.round(Math.max(Theme.px(26), 0.22 * layout.pileCard))
        height: width
        source: Game.suitIsWish || Game.computerWish ? "DemandedSuit.qml" : ""
    }

    Loader {
        x: stock.x - 0.45 * width
        y: stock.y - 0.3 * height
        active: Game.owed > 0

        sourceComponent: Owed {
            fontSize: Math.max(Theme.fontLarge, 0.17 * layout.pileCard)
        }
    }

    Prompt {
        room: layout.prompt
        cramped: layout.middle.height < 1.15 * layout.handCard
        opacity: table.sheet ? 0 : 1
    }

    OwnHand {
        id: own

        property int seat: 0

        objectName: `hand-${seat}`
        z: 1
        anchors.fill: parent
        cards: Game.hand
        places: layout
        motion: mover
        pile: discard
    }

    Loader {
        id: sheetLoader

        z: 3
    }

    Interlude {
        id: confetti

        z: 4
        anchors.fill: parent
    }

    Connections {
        target: Game

        function onStockRefilled() {
            if (mover.travel)
                reshuffle.setSource("Reshuffle.qml", {
                    places: layout
                });
        }

        function onRoundEnded() {
            table.revealing = true;
        }

        function onGameEnded() {
            if (mover.travel)
                confetti.source = "Confetti.qml";
        }

        function onSnapped() {
            table.revealing = false;
            reshuffle.source = confetti.source = "";
        }
    }
}
