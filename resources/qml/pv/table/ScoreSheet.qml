pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../glass"

// The table at a round's end where it hides the name plates, so it shows the open hands itself.
ScoreFrame {
    id: sheet

    readonly property int pitch: Plan.seats > 5 && Game.advice ? 14 : Plan.seats > 4 && Game.advice ? 15 : 16

    x: 0
    y: 26
    width: Glass.size
    height: Game.advice ? Math.min(115, 38 + 16 * Plan.seats) : 38 + 16 * Plan.seats
    columns: [99, 128]
    headingY: 5
    buttonHeight: 12
    buttonY: height - (pitch < 16 ? 16 : 18)

    Label {
        x: 6
        y: 5
        text: sheet.title
        bold: true
    }

    Label {
        x: 95 - width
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
            required property string place

            y: (sheet.pitch < 16 ? 18 : 19) + sheet.pitch * seat
            nameRoom: 48
            pointsX: 107
            totalX: hand.count && (Game.gameOver ? wonGame : wonRound) ? 131 : 135
            star: Qt.point(hand.count ? 147 : 56, -1)

            OpenHand {
                objectName: row.place === "bottom" && !Plan.shared ? "" : "hand-" + row.seat
                x: 56
                y: -3
                width: 41
                hand: row.hand
                seat: row.seat
                owner: row.name
            }
        }
    }
}
