import QtQuick
import MauMau
import "kit"

// The card that still counts under a see-through one.
Item {
    id: covered

    objectName: "coveredCard"
    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("Card to follow: %1").arg(Game.piles.coveredName)

    Pop on scale {}

    Rectangle {
        anchors.fill: parent
        anchors.margins: -Theme.px(2)
        radius: width / 10
        color: Theme.gold
    }

    SmallCard {
        anchors.fill: parent
        face: Game.piles.covered
    }

    Tag {
        anchors.horizontalCenter: parent.horizontalCenter
        y: covered.height - Theme.px(10)
        text: qsTr("counts")
        color: Theme.gold
        Accessible.ignored: true
    }
}
