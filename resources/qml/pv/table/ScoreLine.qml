pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../glass"

Item {
    id: line

    readonly property bool tight: Game.seats.count > 3
    readonly property int roundWidth: tight ? 20 : 40
    readonly property int seatWidth: Math.floor((Glass.size - roundWidth) / Game.seats.count)

    y: 145

    Dots {
        width: Glass.size
    }

    Label {
        x: line.tight ? 11 - Math.ceil(width / 2) : 14
        y: 3
        text: String(Game.roundNumber).padStart(3, "0")
        Accessible.name: qsTr("Round %1").arg(Game.roundNumber)
    }

    Repeater {
        model: Game.seats

        Item {
            id: cell

            required property int seat
            required property string name
            required property int total
            readonly property int indent: line.tight ? (total > 999 ? 2 : 5) : line.seatWidth / 2 - 11
            readonly property bool crowded: total > 9999

            x: line.roundWidth + seat * line.seatWidth

            Ink {
                y: 1
                height: 13
            }

            Label {
                x: cell.indent
                y: 3
                visible: !cell.crowded
                text: cell.seat + 1 + ":"
                Accessible.ignored: true
            }

            Label {
                objectName: "total-" + cell.seat
                x: cell.indent + (cell.crowded ? 0 : 9)
                y: 3
                text: String(cell.total).padStart(3, "0")
                Accessible.name: qsTr("%1: %n point(s)", "", cell.total).arg(cell.name)
            }
        }
    }
}
