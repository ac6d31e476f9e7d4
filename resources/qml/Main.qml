import QtQuick
import MauMau
import "common"

Window {
    id: window

    property int visibilityBefore: Window.Windowed

    title: "Mau-Mau"
    color: "#10161a"
    minimumWidth: 480
    minimumHeight: 480
    onClosing: close => close.accepted = App.mayClose()

    // Keys that a text field in a skin leaves alone arrive here, so both skins share them.
    FocusScope {
        id: root

        anchors.fill: parent
        focus: true
        Accessible.role: Accessible.Pane
        Accessible.name: window.title
        Keys.onPressed: event => event.accepted = App.press(event.key, event.modifiers, event.isAutoRepeat)

        Loader {
            objectName: "skin"
            anchors.fill: parent
            source: `${App.skin}/Skin.qml`
        }

        DropArea {
            anchors.fill: parent
            keys: ["text/uri-list"]
            onDropped: drop => App.openFile(drop.urls[0])
        }

        FilePicker {}
    }

    Connections {
        target: App

        function onFullScreenWanted() {
            if (window.visibility === Window.FullScreen) {
                window.visibility = window.visibilityBefore;
            } else {
                window.visibilityBefore = window.visibility;
                window.visibility = Window.FullScreen;
            }
        }

        function onQuitWanted() {
            window.close();
        }
    }

    Connections {
        target: Game

        function onAnnounced(words: string) {
            root.Accessible.announce(words);
        }
    }

    Connections {
        target: Pages

        function onAnnounced(words: string) {
            root.Accessible.announce(words);
        }
    }
}
