pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../glass"

// The table at a round's end: each seat's points and total, and a star for the winner.
DialogFrame {
    id: dialog

    readonly property int pitch: Game.seats.count > 3 ? 9 : 10
    readonly property int buttonY: Game.seats.count > 3 ? 56 : 54

    objectName: "scores"
    Accessible.name: title.text

    Label {
        id: title

        x: Math.min(24, 94 - width)
        y: 7
        text: Game.gameOver ? qsTr("Game over") : qsTr("End of round")
        bold: true
    }

    Label {
        x: 99
        y: 7
        text: String(Game.roundNumber).padStart(3, "0")
        Accessible.name: qsTr("Round %1").arg(Game.roundNumber)
    }

    Ink {
        x: 6
        y: 16
        width: 116
    }

    Repeater {
        model: [52, 79]

        Ink {
            required property int modelData

            x: modelData
            y: 16
            height: 2 + dialog.pitch * Game.seats.count
        }
    }

    Repeater {
        model: Game.seats

        Item {
            id: row

            required property int seat
            required property string name
            required property int points
            required property int total
            required property bool wonRound
            required property bool wonGame

            y: 19 + dialog.pitch * seat

            Label {
                x: 6
                room: 45
                mostLines: 1
                text: row.seat + 1 + " " + row.name
            }

            Label {
                x: row.points > 999 ? 55 : 58
                text: String(row.points).padStart(3, "0")
                Accessible.name: qsTr("%n point(s) this round", "", row.points)
            }

            Label {
                id: sum

                x: 85
                text: String(row.total).padStart(3, "0")
                Accessible.name: qsTr("%n point(s) in all", "", row.total)
            }

            Sprite {
                x: Math.max(106, sum.x + sum.width + 2)
                y: -1
                visible: Game.gameOver ? row.wonGame : row.wonRound
                name: "star"
                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("Winner")
            }
        }
    }

    PushButton {
        objectName: "review"
        x: 9
        y: dialog.buttonY
        height: 70 - y
        visible: Game.canReview
        text: qsTr("Review")
        onPressed: App.open("review")
    }

    PushButton {
        objectName: "scoresOk"
        x: 88
        y: dialog.buttonY
        height: 70 - y
        text: qsTr("OK")
        bold: true
        onPressed: Game.confirmScores()
    }
}
