import QtQuick
import MauMau
import "../glass"

// Whose turn it is, a remark or a message. What is too long for it is left to the message box.
Rectangle {
    id: line

    // The first sentence of what the box goes on with.
    required property string opening
    readonly property string words: Game.message || Game.remark || Game.status
    readonly property string kind: Game.message ? "message" : Game.remark ? "remark" : "status"
    readonly property bool overflows: whole.width > (Game.turn < 0 && kind !== "remark" ? 153 : 126) && (kind !== "status" || Game.roundOver && !Game.scoresOpen)
    readonly property int seat: opening ? -1 : kind === "remark" ? Game.remarkSeat : Game.turn

    y: 14
    width: Glass.size
    height: 13
    color: Glass.paper

    Label {
        id: whole

        visible: false
        text: line.words
    }

    Label {
        objectName: line.opening ? "opening" : line.overflows ? "status" : line.kind
        x: 4
        y: 2
        room: line.seat < 0 ? 153 : 126
        mostLines: 1
        text: line.opening || (!line.overflows ? line.words : line.kind === "message" ? Game.status : "")
        Accessible.ignored: !text || line.opening !== ""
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
