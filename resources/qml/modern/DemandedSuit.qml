import QtQuick
import MauMau
import "kit"

// A token on the pile, for the suit that a wild card has asked for.
Rectangle {
    id: token

    readonly property string suit: Game.piles.computerWish || Game.piles.suit
    readonly property string suitName: Game.naming.suitNames[Array.from(Game.naming.suits).indexOf(suit)] ?? ""

    objectName: "demandedSuit"
    height: width
    radius: width / 2
    color: "#fffdf8"
    border.color: Theme.gold
    border.width: Math.round(width / 18)
    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("Suit asked for: %1").arg(suitName)

    Pop on scale {}

    Rectangle {
        z: -1
        anchors.fill: parent
        anchors.margins: -2
        anchors.bottomMargin: -Theme.px(4)
        radius: width / 2
        color: "#50000000"
    }

    SuitImage {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -Math.round(token.width / 30)
        width: 2 * Math.round(0.29 * token.width)
        suit: token.suit
    }

    Tag {
        anchors.horizontalCenter: parent.horizontalCenter
        // A long name reaches over the pile, not over the seat beside it.
        anchors.horizontalCenterOffset: Math.min(0, Math.round((1.3 * token.width - width) / 2))
        y: token.height - Theme.px(7)
        text: token.suitName
        color: Theme.gold
        Accessible.ignored: true
    }
}
