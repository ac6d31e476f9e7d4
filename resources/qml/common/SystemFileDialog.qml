import QtCore
import QtQuick
import QtQuick.Dialogs
import QtQuick.Templates as T
import MauMau

// Where the desktop has no file picker, Qt shows its own within the window.
FileDialog {
    required property bool saving
    // The file to propose, or the folder to look in.
    required property string start

    function named(name: string, item: Item): Item {
        return item.objectName === name ? item : item.children.reduce((found, child) => found ?? named(name, child), null);
    }

    // Qt's own picker proposes a name only if that file exists.
    function propose(name: string) {
        const field = named("fileNameTextField", (parentWindow as Window).contentItem) as TextInput;
        if (field) {
            field.text = name;
            field.select(0, name.lastIndexOf("."));
            field.forceActiveFocus();
            field.editingFinished.connect(() => follow(field.text.trim()));
        }
    }

    function ownPicker(item: var): var {
        return item.dialog ?? item.children.reduce((found, child) => found ?? ownPicker(child), null);
    }

    // Qt's own picker would put even a whole path behind the folder that it shows, and would add
    // the suffix only after it has looked for a file to be overwritten.
    function follow(typed: string) {
        const picker = ownPicker((parentWindow as Window).contentItem);
        if (!picker || !typed)
            return;
        const path = Qt.platform.os === "windows" ? typed.replace(/\\/g, "/").replace(/^(?=\w:)/, "/") : typed;
        const steps = (/(^|\/)[^.\/]+$/.test(path) ? `${path}.${defaultSuffix}` : path).split("/");
        let root = String(picker.currentFolder).replace(/\/$/, "");
        if (steps[0] === "" || steps[0] === "~")
            root = steps.shift() ? StandardPaths.writableLocation(StandardPaths.HomeLocation) : "file://";
        picker.selectedFile = [root, ...steps.map(encodeURIComponent)].join("/");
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
        open();
        if (saving)
            propose(decodeURIComponent(start.slice(cut + 1)));
    }
}
