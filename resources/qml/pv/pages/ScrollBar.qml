import QtQuick
import "../glass"

// As high as the rows that it scrolls. An arrow turns a page, and the thumb follows the pen.
Item {
    id: bar

    required property int offset
    required property int furthest

    signal moved(int place)
    signal turned(bool forward)

    width: 7

    Arrow {
        objectName: "scrollUp"
        y: 1
        towards: "up"
        repeatTime: 400
        usable: bar.offset > 0
        Accessible.name: qsTr("Scroll up")
        onPressed: bar.turned(false)
    }

    MouseArea {
        id: track

        readonly property int play: height - thumb.height

        function follow(): void {
            bar.moved(Math.round((mouseY - thumb.height / 2) * bar.furthest / Math.max(1, play)));
        }

        y: 7
        width: bar.width
        height: bar.height - 14
        onPressed: follow()
        onPositionChanged: follow()

        Dots {
            x: 3
            height: track.height
        }

        Ink {
            id: thumb

            x: 2
            y: Math.round(track.play * bar.offset / Math.max(1, bar.furthest))
            width: 3
            height: Math.max(6, Math.round(track.height * bar.height / Math.max(1, bar.height + bar.furthest)))
        }
    }

    Arrow {
        objectName: "scrollDown"
        y: bar.height - 5
        towards: "down"
        repeatTime: 400
        usable: bar.offset < bar.furthest
        Accessible.name: qsTr("Scroll down")
        onPressed: bar.turned(true)
    }
}
