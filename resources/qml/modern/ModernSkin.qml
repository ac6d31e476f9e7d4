import QtQuick
import MauMau

Text {
    text: Game.status + Game.hand.count + Pages.title + App.cardStyle + Game.suitNames
    color: "white"
}
