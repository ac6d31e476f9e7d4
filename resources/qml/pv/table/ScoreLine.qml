pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../glass"

Item {
    id: line

    readonly property bool tight: Game.seats.count > 3
    readonly property bool crowded: Game.seats.count > 4
    readonly property int roundWidth: crowded ? 16 : tight ? 20 : 40
    readonly property int seatWidth: Math.floor((Glass.size - roundWidth) / Game.seats.count)

    y: 145

    Dots {
        width: Glass.size
    }

    Label {
        x: line.tight ? Math.floor((line.roundWidth + 2 - width) / 2) : 14
        y: line.crowded ? 5 : 3
        text: line.crowded ? Game.roundNumber : Plan.digits(Game.roundNumber)
        Accessible.name: qsTr("Round %1").arg(Game.roundNumber)
    }

    Repeater {
        model: Game.seats

        Item {
            id: cell

            required property int seat
            required property string name
            required property int total
            required property string totalWords
            readonly property int indent: line.tight ? (sum.width > 14 ? 2 : 5) : line.seatWidth / 2 - 11
            readonly property bool numbered: sum.width <= (line.crowded ? line.seatWidth - 7 : 19)

            x: line.roundWidth + seat * line.seatWidth

            Ink {
                y: 1
                height: 13
            }

            Label {
                x: cell.indent
                y: 3
                visible: cell.numbered && !line.crowded
                text: cell.seat + 1 + ":"
                Accessible.ignored: true
            }

            Picture {
                x: 2
                y: 2
                visible: cell.numbered && line.crowded
                drawing: ["tiny_number", cell.seat + 1]
            }

            Label {
                id: sum

                objectName: "total-" + cell.seat
                x: line.crowded ? Math.min(9, line.seatWidth - 2 - width) : cell.indent + (cell.numbered ? 9 : 0)
                y: line.crowded ? 5 : 3
                text: line.crowded ? cell.total : Plan.digits(cell.total)
                Accessible.name: cell.name + ": " + cell.totalWords
            }
        }
    }
}
