pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../kit"
import "forms.js" as Forms

// The page on top, as a menu, a small dialog or a sheet, over the dimmed table.
Item {
    id: sheet

    readonly property var form: Forms.of(Pages.name)
    readonly property bool menu: Pages.name === "tools"
    readonly property int margin: Theme.px(12)
    // In portrait, a page that has to be narrower than it would like is higher.
    readonly property real stretch: height > width ? Math.max(1, Math.min(1.3, Theme.px(form.width) / panel.width)) : 1
    // The focus is drawn boldly once a key has moved it.
    property bool keyed: false

    objectName: "page"
    Accessible.role: menu ? Accessible.PopupMenu : Accessible.Dialog
    Accessible.name: Pages.title

    Connections {
        target: Pages

        function onFocusMoved() {
            sheet.keyed = true;
        }
    }

    Rectangle {
        anchors.fill: parent
        color: Theme.scrim
        opacity: sheet.menu ? 0.4 : 1

        Tap {
            cursorShape: Qt.ArrowCursor
            acceptedButtons: Qt.AllButtons
            onTapped: if (Pages.name !== "question" && Pages.name !== "lobby")
                Pages.dismiss()
            onWheel: wheel => wheel.accepted = true
        }
    }

    Panel {
        id: panel

        readonly property int frame: header.height + footer.height
        readonly property int wanted: sheet.form.height ? Theme.px(sheet.form.height * sheet.stretch) : frame + rows.contentHeight

        objectName: "pagePanel"
        x: sheet.menu ? sheet.width - width - sheet.margin : Math.round((sheet.width - width) / 2)
        y: sheet.menu ? Math.min(Theme.px(56), sheet.height - height - sheet.margin) : Math.round((sheet.height - height) / 2)
        width: Math.min(Theme.px(sheet.form.width), sheet.width - 2 * sheet.margin)
        height: Math.min(wanted, sheet.height - 2 * sheet.margin)

        OpacityAnimator on opacity {
            running: !App.reducedMotion
            from: 0
            to: 1
            duration: 90
        }

        SheetHeader {
            id: header

            width: parent.width
            height: visible ? implicitHeight : 0
            visible: !sheet.menu
            plain: Pages.name === "question"
        }

        RowsView {
            id: rows

            x: 1
            y: header.height
            width: parent.width - 2
            height: parent.height - panel.frame
            keyed: sheet.keyed
            padding: Theme.px(sheet.form.padding ?? 12)
            ground: sheet.form.ground ?? ""
            onListWanted: (row, field) => list.setSource("ChoiceList.qml", {
                    row: row,
                    field: field
                })
        }

        SheetFooter {
            id: footer

            y: parent.height - height
            width: parent.width
            height: visible ? implicitHeight : 0
            visible: !sheet.menu
            plain: header.plain
            keyed: sheet.keyed
        }
    }

    Loader {
        id: list

        anchors.fill: parent

        Connections {
            target: list.item
            ignoreUnknownSignals: true

            function onDone() {
                list.source = "";
            }
        }
    }

    // Sees every press on its way down, and takes none.
    MouseArea {
        anchors.fill: parent
        cursorShape: undefined
        onPressed: mouse => {
            sheet.keyed = false;
            mouse.accepted = false;
        }
    }
}
