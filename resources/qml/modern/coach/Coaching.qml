pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import ".."

// What a replay adds to the table.
Item {
    id: coaching

    readonly property ReplayModel replay: Pages.replay

    Loader {
        x: Math.round(Places.stock.x - width / 2)
        y: Math.round(Places.stock.y - height / 2)
        width: height * 5 / 7
        height: Places.pileCard
        active: [coaching.replay.playedKey, coaching.replay.betterKey].includes("draw")

        sourceComponent: CardVerdict {
            better: coaching.replay.betterKey === "draw"
        }
    }

    Loader {
        active: coaching.replay.hasVerdict

        sourceComponent: CoachNote {}
    }
}
