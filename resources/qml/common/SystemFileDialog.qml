import QtQuick
import QtQuick.Dialogs
import QtQuick.Templates as T
import MauMau

// Where the desktop has no file picker, Qt shows its own within the window.
FileDialog {
    id: dialog

    required property bool saving
    // The file to propose, or the folder to look in.
    required property string start
    readonly property OwnPicker own: OwnPicker {
        window: dialog.parentWindow as Window
        suffix: dialog.defaultSuffix
    }

    objectName: "fileDialog"
    popupType: T.Popup.Item
    fileMode: saving ? FileDialog.SaveFile : FileDialog.OpenFile
    onAccepted: App.filePicked(selectedFile)
    Component.onCompleted: {
        const cut = start.lastIndexOf("/");
        currentFolder = saving ? start.slice(0, cut) : start;
        if (saving)
            selectedFile = start;
        own.window.palette = own.colours;
        open();
        own.mend();
        if (saving)
            own.propose(decodeURIComponent(start.slice(cut + 1)));
    }
}
