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
        anchors.fill: parent
        focus: true
        Keys.onPressed: event => {
            speaker.queue.hurry();
            event.accepted = App.press(event.key, event.modifiers, event.isAutoRepeat, event.nativeScanCode);
        }

        Speaker {
            id: speaker

            anchors.fill: parent
        }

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
}
