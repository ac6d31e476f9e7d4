import QtQuick

// Holds an animation until it says `done`.
Loader {
    id: loader

    Connections {
        target: loader.item

        function onDone() {
            loader.source = "";
        }
    }
}
