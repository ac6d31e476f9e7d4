import QtQuick
import MauMau
import "../glass"

// An unseen TextInput does the editing, and the pixel font shows it. The caret does not blink.
RowBody {
    id: body

    readonly property bool typing: row.focused
    readonly property string stored: row.value
    // Only the letters near the caret are drawn, however long the text is.
    readonly property int start: Math.max(0, input.cursorPosition - 80)

    function takeFocus(): void {
        if (typing)
            input.forceActiveFocus();
        else
            input.focus = false;
    }

    height: Math.max(pair.height, field.y + field.height + 1)
    onTypingChanged: takeFocus()
    onStoredChanged: {
        if (input.text !== stored)
            input.text = stored;
    }
    Component.onCompleted: takeFocus()

    component Measure: Caption {
        required property int upTo

        visible: false
    }

    Pair {
        id: pair

        y: 1
        width: body.width
        text: body.row.label
        changed: body.row.resettable
        otherWidth: Math.max(90, example.width + 10)
    }

    Measure {
        id: caret

        upTo: input.cursorPosition
        text: input.text.slice(body.start, upTo)
    }

    Measure {
        id: anchor

        upTo: input.selectionStart + input.selectionEnd - input.cursorPosition
        text: input.text.slice(body.start, Math.min(upTo, body.start + 160))
    }

    Item {
        id: field

        x: body.width - width
        y: pair.otherY - 1
        width: pair.stacked ? body.width : pair.otherWidth
        height: 12

        Picture {
            drawing: [body.typing ? "box" : "dotted_frame", field.width, field.height]
        }

        Viewport {
            x: 3
            y: 1
            width: field.width - 6
            height: 10
            sideways: true

            Caption {
                id: example

                x: 3
                y: 1
                visible: !input.text
                room: body.width - 10
                mostLines: 1
                text: body.row.detail ? "(" + body.row.detail + ")" : ""
            }

            Item {
                x: body.typing ? Math.min(1, field.width - 9 - caret.width) : 1

                Caption {
                    y: 1
                    room: body.typing ? 0 : field.width - 7
                    mostLines: 1
                    text: body.typing ? input.text.slice(body.start, body.start + 160) : input.text
                }

                Ink {
                    x: !caret.text ? -1 : caret.width + (caret.upTo === input.length ? 1 : 0)
                    y: 1
                    height: 8
                    visible: body.typing
                }

                Ink {
                    x: Math.min(caret.width, anchor.width)
                    y: 9
                    width: Math.abs(caret.width - anchor.width)
                    visible: body.typing
                }
            }
        }

        TextInput {
            id: input

            objectName: "entry-" + body.row.key
            anchors.fill: parent
            opacity: 0
            activeFocusOnPress: false
            selectByMouse: false
            cursorDelegate: Item {}
            Accessible.role: Accessible.EditableText
            Accessible.name: body.row.label
            Accessible.description: body.row.note || body.row.detail
            onTextEdited: Pages.enter(body.row.index, text)
            Component.onCompleted: text = body.stored
        }

        Tap {
            cursorShape: Qt.IBeamCursor
            onTapped: Pages.focusRow(body.row.index)
        }
    }
}
