pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../glass"

// The table at a round's end where it hides the name plates, so it shows the open hands itself.
ScoreFrame {
    id: sheet

    readonly property int pitch: Plan.seats > 5 ? 14 : 16

    x: 0
    y: 27
    width: Glass.size
    height: Math.max(60, Math.min(Game.advice ? 114 : 118, 38 + pitch * Plan.seats))
    columns: [101, 128]
    headingY: 5
    buttonHeight: 12
    buttonY: height - (Plan.seats > 4 ? 15 : 18)

    Label {
        x: 6
        y: 5
        text: sheet.title
        bold: true
    }

    Label {
        x: 98 - width
        y: 5
        text: Plan.digits(Game.roundNumber)
        Accessible.name: qsTr("Round %1").arg(Game.roundNumber)
    }

    Ink {
        x: 5
        y: 13
        width: 150
    }

    Repeater {
        model: Game.seats

        ScoreRow {
            id: row

            required property var hand

            y: 18 + sheet.pitch * seat
            nameRoom: 47
            pointsX: 108
            totalX: hand.count && (Game.gameOver ? wonGame : wonRound) ? 131 : 135
            star: Qt.point(hand.count ? 147 : 56, -1)

            OpenHand {
                x: 56
                y: -3
                width: 44
                hand: row.hand
                seat: row.seat
                owner: row.name
            }
        }
    }
}
