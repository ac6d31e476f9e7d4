import QtQuick
import MauMau
import "../glass"

// A seat's line in the table at a round's end: its name, points and total, and a star for the winner.
Item {
    id: row

    required property int seat
    required property string name
    required property int points
    required property int total
    required property string totalWords
    required property bool wonRound
    required property bool wonGame
    property int nameRoom: 45
    required property int pointsX
    required property int totalX
    property point star: Qt.point(Math.max(totalX + 21, sum.x + sum.width + 2), -1)

    Label {
        x: 6
        room: row.nameRoom
        mostLines: 1
        text: row.seat + 1 + " " + row.name
    }

    Label {
        x: row.pointsX + 7 - Math.floor(width / 2)
        text: Plan.digits(row.points)
        Accessible.name: qsTr("This round: %1").arg(row.points)
    }

    Label {
        id: sum

        x: row.totalX + 7 - Math.floor(width / 2)
        text: Plan.digits(row.total)
        Accessible.name: qsTr("In all: %1").arg(row.totalWords)
    }

    Sprite {
        x: row.star.x
        y: row.star.y
        visible: Game.gameOver ? row.wonGame : row.wonRound
        name: "star"
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Winner")
    }
}
