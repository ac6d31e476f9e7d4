pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "kit"

// With no game to play: the way to the next.
Sheet {
    id: sheet

    objectName: "finale"
    x: Math.round((Places.width - width) / 2)
    y: Math.round(Places.middleTop + (Places.dock.y + (Places.portrait ? 0 : Places.dock.height) - Places.middleTop - height) / 2)
    width: Places.scoresWidth
    height: content.height + Theme.px(36)

    Column {
        id: content

        anchors.centerIn: parent
        width: sheet.width - Theme.px(36)
        spacing: Theme.px(12)

        Label {
            objectName: "status"
            width: parent.width
            text: Game.status
            color: Theme.goldLight
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            maximumLineCount: 2
            font.pixelSize: Theme.fontTitle
            font.weight: Font.DemiBold
        }

        PushButton {
            objectName: "playAgain"
            width: parent.width
            text: Game.dealt ? qsTr("Play again") : qsTr("Deal the cards")
            primary: true
            focused: true
            onClicked: App.deal()
        }

        PushButton {
            width: parent.width
            text: qsTr("Other rules or opponents…")
            onClicked: App.open("new_game")
        }
    }
}
