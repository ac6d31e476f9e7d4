pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../glass"

// The table at a round's end, between the two open hands of a table of three.
ScoreFrame {
    id: dialog

    height: 84
    columns: [52, 81]
    headingY: 19
    ruleY: 16

    Label {
        x: Math.min(24, 94 - width)
        y: 7
        text: dialog.title
        bold: true
    }

    Label {
        x: 99
        y: 7
        text: Plan.digits(Game.roundNumber)
        Accessible.name: qsTr("Round %1").arg(Game.roundNumber)
    }

    Ink {
        x: 6
        y: 16
        width: 116
    }

    Dots {
        x: 6
        y: 28
        width: 116
    }

    Repeater {
        model: Game.seats

        ScoreRow {
            y: 31 + 10 * seat
            pointsX: 60
            totalX: 87
        }
    }
}
