import QtQuick
import MauMau

// The suit that a wild card has asked for.
Token {
    id: token

    readonly property string suit: Game.piles.computerWish || Game.piles.suit
    readonly property string suitName: Game.naming.suitNames[Array.from(Game.naming.suits).indexOf(suit)] ?? ""

    objectName: "demandedSuit"
    caption: suitName
    Accessible.name: qsTr("Suit asked for: %1").arg(suitName)

    SuitImage {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -Math.round(token.width / 30)
        width: 2 * Math.round(0.29 * token.width)
        suit: token.suit
    }
}
