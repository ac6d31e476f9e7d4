import QtQuick
import MauMau
import "../glass"

// Whose turn it is, a remark or a message. It grows by as many lines as a message needs.
Rectangle {
    id: line

    readonly property int ruleY: y + height - 1
    readonly property int seat: !Game.message && Game.remark ? Game.remarkSeat : Game.turn
    readonly property Label shown: Game.message ? message : Game.remark ? remark : turn

    y: 14
    width: Glass.size
    height: Math.max(9, shown.height) + 4
    color: Glass.paper

    component Words: Label {
        x: 4
        y: 2
        room: 153
        firstRoom: 126
    }

    Words {
        id: turn

        objectName: "status"
        visible: line.shown === turn
        text: Game.status
        mostLines: Game.roundOver && !Game.scoresOpen ? 3 : 1
        firstRoom: line.seat < 0 ? 153 : 126
    }

    Words {
        id: remark

        objectName: "remark"
        visible: line.shown === remark
        text: Game.remark
    }

    Words {
        id: message

        objectName: "message"
        visible: line.shown === message
        text: Game.message
    }

    Sprite {
        x: 132
        y: 2
        visible: line.seat >= 0
        name: "bust"
    }

    Picture {
        x: 145
        y: 2
        visible: line.seat >= 0
        drawing: ["box", 11, 9, true]

        Label {
            x: 3
            y: 1
            text: line.seat + 1
            bold: true
            inverse: true
            Accessible.name: qsTr("Seat %1").arg(text)
        }
    }

    Ink {
        y: line.height - 1
        width: line.width
    }
}
