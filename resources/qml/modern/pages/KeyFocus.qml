import QtQuick

// Has the keyboard while its row has the page's focus. Keys that it leaves go on to the window.
FocusScope {
    required property PageRow row
    readonly property bool wanted: row.focused

    function follow() {
        if (wanted)
            forceActiveFocus();
        else
            focus = false;
    }

    onWantedChanged: follow()
    Component.onCompleted: follow()
}
