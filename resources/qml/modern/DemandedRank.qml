import QtQuick
import MauMau
import "kit"

// The rank that is demanded, and for how long.
Token {
    id: token

    objectName: "demandedRank"
    caption: qsTr("%n more turn(s)", "", Game.piles.rankTurns)
    color: "#7a2a9c"
    Accessible.name: Game.piles.rankWords

    Label {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -Math.round(token.width / 20)
        text: Game.piles.rankLetter
        color: "white"
        font.pixelSize: Math.max(1, 0.54 * token.width)
        font.weight: Font.Bold
        Accessible.ignored: true
    }
}
