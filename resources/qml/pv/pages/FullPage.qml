import QtQuick
import MauMau
import "../glass"

// A page that takes the whole LCD: its title, its rows, one row's explanation, its buttons.
Item {
    id: page

    objectName: "page"
    width: Glass.size
    height: Glass.size
    Accessible.role: Accessible.Dialog
    Accessible.name: Pages.title

    Shield {}

    RowsView {
        id: list

        x: 2
        y: head.height + 1
        width: page.width - 4
        height: explanation.y - 1 - y
    }

    Ink {
        id: head

        width: page.width
        height: title.height + 3

        Label {
            id: title

            x: 3
            y: 2
            room: page.width - 6
            mostLines: 2
            bold: true
            inverse: true
            text: Pages.title
        }
    }

    Explanation {
        id: explanation

        y: foot.y - height
        width: page.width
        row: list.pointedRow >= 0 ? list.pointedRow : Pages.focusedRow
    }

    Ink {
        id: foot

        y: buttons.y - 2
        width: page.width
    }

    Buttons {
        id: buttons

        x: 2
        y: page.height - 2 - height
        width: page.width - 4
    }

    // Far from the rows, where no second tap on a value can land on it.
    ResetButton {
        x: 2
        y: page.height - 2 - height
        height: buttons.buttonHeight
        room: buttons.width - buttons.oneLineWidth - 2
        row: list.focusedRow
    }

    Ink {
        height: page.height
    }

    Ink {
        x: page.width - 1
        height: page.height
    }

    Ink {
        y: page.height - 1
        width: page.width
    }
}
