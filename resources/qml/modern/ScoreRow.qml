import QtQuick
import MauMau
import "kit"

// A seat's line in the round's scores.
Rectangle {
    id: row

    required property int seat
    required property string name
    required property string level
    required property int points
    required property int total
    required property bool wonRound
    required property bool wonGame
    required property real column
    readonly property bool won: Game.gameOver ? wonGame : wonRound

    radius: Theme.radiusSmall
    color: won ? "#2ee6bd63" : "transparent"
    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("%1 this round, %2 in all: %3").arg(points).arg(total).arg(name)

    Portrait {
        id: portrait

        x: Theme.px(6)
        anchors.verticalCenter: parent.verticalCenter
        width: row.height - Theme.px(6)
        seat: row.seat
        person: !row.level
    }

    Label {
        id: title

        x: portrait.x + portrait.width + Theme.gap
        width: Math.min(Math.ceil(implicitWidth), gained.x - x - (row.won ? prize.width : 0))
        height: row.height
        text: row.name
        maximumLineCount: 1
        color: row.won ? Theme.goldLight : Theme.ivory
        Accessible.ignored: true
    }

    Icon {
        id: prize

        x: title.x + title.width + Theme.px(6)
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.px(16)
        visible: row.won
        name: Game.gameOver ? "trophy" : "star"
        filled: !Game.gameOver
        color: Theme.gold
    }

    Label {
        id: gained

        anchors.right: sum.left
        width: row.column
        height: row.height
        horizontalAlignment: Text.AlignRight
        text: row.points > 0 ? `+${row.points}` : row.points < 0 ? `−${-row.points}` : "0"
        color: Theme.muted
        Accessible.ignored: true
    }

    Label {
        id: sum

        x: row.width - width - Theme.px(10)
        width: row.column
        height: row.height
        horizontalAlignment: Text.AlignRight
        text: row.total
        color: title.color
        font.weight: Font.Bold
        Accessible.ignored: true
    }
}
