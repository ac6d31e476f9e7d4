import QtCore
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

// Mends Qt's own file picker from the outside. With the desktop's picker it finds nothing to do.
QtObject {
    required property Window window
    required property string suffix
    readonly property PickerColours colours: PickerColours {}

    function named(name: string, item: Item): Item {
        return item.objectName === name ? item : item.children.reduce((found, child) => found ?? named(name, child), null);
    }

    // Qt's own picker proposes a name only if that file exists.
    function propose(name: string) {
        const field = named("fileNameTextField", window.contentItem) as TextInput;
        if (field) {
            field.Layout.columnSpan = 2;
            field.Layout.rightMargin = 20;
            field.text = name;
            field.select(0, name.lastIndexOf("."));
            field.forceActiveFocus();
            field.editingFinished.connect(() => follow(field.text.trim()));
        }
    }

    function find(item: var): var {
        return item.dialog ?? item.children.reduce((found, child) => found ?? find(child), null);
    }

    function mend() {
        const picker = find(window.contentItem);
        if (!picker)
            return;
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
        const picker = find(window.contentItem);
        if (!picker || !typed)
            return;
        const path = Qt.platform.os === "windows" ? typed.replace(/\\/g, "/").replace(/^(?=\w:)/, "/") : typed;
        const steps = (/(^|\/)[^.\/]+$/.test(path) ? `${path}.${suffix}` : path).split("/");
        let root = String(picker.currentFolder).replace(/\/$/, "");
        if (steps[0] === "" || steps[0] === "~")
            root = steps.shift() ? StandardPaths.writableLocation(StandardPaths.HomeLocation) : "file://";
        picker.selectedFile = [root, ...steps.map(encodeURIComponent)].join("/");
    }
}
