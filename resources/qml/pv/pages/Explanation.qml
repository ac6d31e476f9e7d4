pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../glass"

// What a control is for. It has the height of the page's longest, so that no row moves for it.
Item {
    id: panel

    required property int row
    readonly property list<string> controls: ["link", "command", "option", "toggle", "choice", "number", "slider"]

    objectName: "explanation"
    height: texts.childrenRect.height ? texts.childrenRect.height + 4 : 0
    visible: height > 0

    Item {
        id: texts

        x: 4
        y: 3

        Repeater {
            model: Pages.rows

            Label {
                id: words

                required property int index
                required property string kind
                required property string detail

                visible: index === panel.row
                room: Glass.size - 7
                tight: true
                text: panel.controls.includes(kind) ? detail : ""

                Dots {
                    x: -texts.x
                    y: -texts.y
                    width: panel.width
                    visible: words.text !== ""
                }
            }
        }
    }
}
