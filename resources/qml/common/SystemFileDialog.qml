import QtCore
import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import QtQuick.Templates as T
import MauMau

// Where the desktop has no file picker, Qt shows its own within the window.
FileDialog {
    required property bool saving
    // The file to propose, or the folder to look in.
    required property string start
    readonly property PickerColours colours: PickerColours {}

    function named(name: string, item: Item): Item {
        return item.objectName === name ? item : item.children.reduce((found, child) => found ?? named(name, child), null);
    }

    // Qt's own picker proposes a name only if that file exists.
    function propose(name: string) {
        const field = named("fileNameTextField", (parentWindow as Window).contentItem) as TextInput;
        if (field) {
            field.Layout.columnSpan = 2;
            field.Layout.rightMargin = 20;
            field.text = name;
            field.select(0, name.lastIndexOf("."));
            field.forceActiveFocus();
            field.editingFinished.connect(() => follow(field.text.trim()));
        }
    }

    function ownPicker(item: var): var {
        return item.dialog ?? item.children.reduce((found, child) => found ?? ownPicker(child), null);
    }

    function mend(picker: var) {
        const sideBar = (picker.contentItem as T.SplitView)?.itemAt(0) as T.Container;
        if (sideBar) {
            tintSideBar(sideBar);
            sideBar.countChanged.connect(() => tintSideBar(sideBar));
        }
        rewordQuestion(picker);
    }

    // The folders at the side of Qt's own picker are black on any ground.
    function tintSideBar(bar: var) {
        for (const folder of Array.from(bar.contentChildren).filter(each => each.icon))
            folder.icon.color = folder.contentItem.color = colours.ink;
    }

    // Qt's own picker asks in one label or in two, and those two are English in every language.
    function rewordQuestion(picker: var) {
        const words = Array.from(picker.contentData).find(each => each.objectName === "confirmationDialog")?.contentItem;
        if (!words)
            return;
        const [first, ...others] = words.children.length ? Array.from(words.children) : [words];
        others.forEach(label => label.visible = false);
        first.textFormat = Text.PlainText;
        first.text = Qt.binding(() => qsTr("“%1” already exists.\nDo you want to replace it?").arg(shortened(picker.fileName)));
    }

    function shortened(name: string): string {
        return name.length > 36 ? `${name.slice(0, 20)}…${name.slice(-15)}` : name;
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
        (parentWindow as Window).palette = colours;
        open();
        const picker = ownPicker((parentWindow as Window).contentItem);
        if (picker)
            mend(picker);
        if (saving)
            propose(decodeURIComponent(start.slice(cut + 1)));
    }
}
