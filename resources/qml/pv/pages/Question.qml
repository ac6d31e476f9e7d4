import QtQuick
import MauMau
import "../glass"

// A question or a message, in the small dialog. That grows to fill the frame, and then scrolls.
Item {
    width: Glass.size
    height: Glass.size

    Shield {}

    DialogFrame {
        id: dialog

        readonly property int inner: width - 12
        property bool wordy: false

        objectName: "page"
        width: wordy || buttons.oneLineWidth > 118 ? 158 : 128
        height: Math.max(76, Math.min(144, list.y + list.contentHeight + buttons.height + 9))
        Accessible.name: Pages.title

        Label {
            id: title

            x: Math.floor((dialog.width - width) / 2)
            y: 7
            room: dialog.inner
            mostLines: 2
            centred: true
            bold: true
            text: Pages.title

            Ink {
                y: title.height
                width: title.width
            }
        }

        RowsView {
            id: list

            x: 4
            y: title.y + title.height + 3
            width: dialog.width - 8
            height: buttons.y - 2 - y
            onContentHeightChanged: {
                if (contentHeight > 60)
                    dialog.wordy = true;
            }
        }

        Buttons {
            id: buttons

            x: 5
            y: dialog.height - 6 - height
            width: dialog.width - 10
            buttonHeight: 14
        }
    }
}
