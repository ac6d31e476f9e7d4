import QtQuick
import MauMau

// A small card, from the deck of the game that is reviewed.
Image {
    required property string card
    required property string deck
    readonly property string style: String(App.cardStyle).replace(/^\w+/, deck).replace(/(-large)?$/, height < 84 ? "-large" : "$1")

    width: Math.round(height * 5 / 7)
    source: card && height > 0 ? `image://cards/${style}/${card}` : ""
    sourceSize: Qt.size(width, height)
}
