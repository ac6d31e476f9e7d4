import QtQuick
import MauMau
import "glass"

Item {
    width: Glass.size
    height: 12

    Sprite {
        objectName: "about"
        name: "icon"
        Accessible.role: Accessible.Button
        Accessible.name: qsTr("About Mau-Mau")
        Accessible.onPressAction: App.open("about")

        Tap {
            onTapped: App.open("about")
        }
    }

    Label {
        x: 15
        y: 2
        text: "Mau-Mau"
        bold: true
    }

    PushButton {
        objectName: "crib"
        x: 82
        width: 14
        visible: Game.dealt && !Game.seating.classic
        text: "?"
        Accessible.name: qsTr("Special cards")
        onPressed: App.open("crib")
    }

    PushButton {
        objectName: "newGame"
        x: 98
        padding: 1
        text: qsTr("New")
        onPressed: App.newGame()
    }

    PushButton {
        objectName: "tools"
        x: 130
        padding: 1
        text: qsTr("Tools")
        marked: Pages.name === "tools"
        onPressed: App.open("tools")
    }
}
