import QtQuick
import MauMau

// Loads the system's file picker only when one is wanted, since that is slow.
Loader {
    id: picker

    Connections {
        target: App

        function onFileWanted(title: string, filters: var, suffix: string, saving: bool, start: string) {
            picker.source = "";
            picker.setSource("SystemFileDialog.qml", {
                parentWindow: picker.Window.window,
                title: title,
                nameFilters: filters,
                defaultSuffix: suffix,
                saving: saving,
                start: start
            });
        }
    }
}
