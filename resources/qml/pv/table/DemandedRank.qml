import QtQuick
import MauMau
import "../glass"

// In place of the suit: the rank, above the number of turns for which it is still demanded.
Picture {
    objectName: "demandedRank"
    drawing: ["box", 15, 18, true]
    Accessible.role: Accessible.Graphic
    Accessible.name: Game.piles.rankWords

    Label {
        x: Math.floor((15 - width) / 2)
        y: 2
        text: Game.piles.rankLetter
        bold: true
        inverse: true
        Accessible.ignored: true
    }

    Sprite {
        x: 3
        y: 11
        name: "hourglass"
        inverse: true
    }

    Picture {
        x: 9
        y: 11
        inverse: true
        drawing: ["tiny_number", Game.piles.rankTurns]
    }
}
