pragma ComponentBehavior: Bound
import QtQuick
import "../glass"

// A hand face up in one narrow strip. What finds no place is counted, and a tap moves on to it.
Item {
    id: strip

    required property var hand
    required property int seat
    required property string owner
    property bool framed: false
    readonly property int count: hand.count
    readonly property int inset: framed ? 2 : 0
    readonly property int room: width - 2 * inset
    readonly property int step: Math.max(6, Math.min(8, Math.floor((room - 5) / Math.max(1, count - 1))))
    readonly property bool whole: 6 * count - 1 <= room
    readonly property int places: whole ? count : Math.floor((room - 7) / 6)
    property int wantedFirst: 0
    readonly property int first: wantedFirst < count && !whole ? wantedFirst : 0
    readonly property int shown: Math.min(places, count - first)

    function moveOn(): void {
        wantedFirst = first + places < count ? first + places : 0;
    }

    height: 13 + 2 * inset

    Picture {
        visible: strip.framed
        drawing: ["box", strip.whole ? 9 + strip.step * Math.max(0, strip.count - 1) : strip.width, strip.height]
    }

    Repeater {
        model: strip.hand

        TableCard {
            required property int index

            x: strip.inset + strip.step * (index - strip.first)
            y: strip.inset
            visible: index >= strip.first && index < strip.first + strip.shown
            travels: false
            small: true
        }
    }

    Item {
        readonly property int count: strip.count - strip.shown

        objectName: "more-" + strip.seat
        anchors.fill: parent
        visible: !strip.whole
        Accessible.role: Accessible.Button
        Accessible.name: strip.owner + ": " + qsTr("and %n more card(s)", "", count)
        Accessible.onPressAction: strip.moveOn()

        Repeater {
            model: ["+", parent.count]

            Picture {
                required property int index
                required property var modelData

                x: strip.width - strip.inset - 4 - Math.floor(width / 2)
                y: strip.inset + 1 + 6 * index
                drawing: ["tiny_number", modelData]
            }
        }

        Tap {
            repeats: true
            onTapped: strip.moveOn()
        }
    }
}
