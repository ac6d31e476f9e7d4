import QtQuick
import QtQuick.Dialogs
import MauMau

FileDialog {
    required property bool saving
    // The file to propose, or the folder to look in.
    required property string start

    objectName: "fileDialog"
    fileMode: saving ? FileDialog.SaveFile : FileDialog.OpenFile
    onAccepted: App.filePicked(selectedFile)
    Component.onCompleted: {
        currentFolder = saving ? start.slice(0, start.lastIndexOf("/")) : start;
        if (saving)
            selectedFile = start;
        open();
    }
}
