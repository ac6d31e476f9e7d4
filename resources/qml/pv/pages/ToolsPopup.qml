pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../glass"

// Drops from the Tools button. A tap beside it closes it.
Item {
    width: Glass.size
    height: Glass.size

    Shield {
        onTapped: Pages.dismiss()
    }

    Item {
        id: popup

        readonly property int pitch: Math.min(12, Math.floor(142 / Math.max(1, Pages.rows.count)))

        property int widest: 60

        objectName: "page"
        x: Glass.size - width
        y: 13
        width: Math.min(Glass.size, widest + 11)
        height: pitch * Pages.rows.count + 5
        Accessible.role: Accessible.PopupMenu
        Accessible.name: Pages.title

        Shield {}

        Picture {
            drawing: ["button", popup.width, popup.height]
        }

        Repeater {
            model: Pages.rows

            Rectangle {
                id: entry

                required property int index
                required property string key
                required property string label
                readonly property bool dark: Pages.focusedRow === index

                objectName: "row-" + key
                x: 2
                y: 2 + popup.pitch * index
                width: popup.width - 5 - (index ? 0 : 12)
                height: popup.pitch
                color: dark ? Glass.ink : Glass.paper
                Accessible.role: Accessible.MenuItem
                Accessible.name: label
                Accessible.onPressAction: Pages.activate(index)

                Label {
                    x: 2
                    y: Math.floor((popup.pitch - 8) / 2)
                    room: Glass.size - 11
                    mostLines: 1
                    text: entry.label
                    inverse: entry.dark
                    Accessible.ignored: true
                    onWidthChanged: popup.widest = Math.max(popup.widest, width + (entry.index ? 0 : 12))
                }

                Tap {
                    hoverEnabled: true
                    onPointed: {
                        if (!entry.dark)
                            Pages.focusRow(entry.index);
                    }
                    onTapped: Pages.activate(entry.index)
                }
            }
        }

        Repeater {
            model: Pages.buttons

            Rectangle {
                id: close

                required property int index
                required property string key
                required property string label
                readonly property bool dark: Pages.focusedButton === index

                objectName: "button-" + key
                x: popup.width - 14
                y: 2
                width: 11
                height: 10
                color: dark ? Glass.ink : Glass.paper
                Accessible.role: Accessible.Button
                Accessible.name: label
                Accessible.onPressAction: Pages.press(index)

                Sprite {
                    x: 1
                    name: "close"
                    inverse: close.dark
                }

                Tap {
                    onTapped: Pages.press(close.index)
                }
            }
        }
    }
}
