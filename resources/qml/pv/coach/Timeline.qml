pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../../common/timeline.js" as Track
import "../glass"

// In place of the score line: the round from its deal to its end, with the moves worth a look.
Item {
    id: line

    readonly property ReplayModel replay: Pages.replay

    y: 145

    Dots {
        width: Glass.size
    }

    PushButton {
        id: play

        objectName: "replay-play"
        x: 2
        y: 2
        leastWidth: 14
        Accessible.name: line.replay.playing ? qsTr("Pause") : qsTr("Play")
        onPressed: line.replay.act("play")

        Sprite {
            x: 4
            y: 2
            name: line.replay.playing ? "pause" : "play"
            inverse: play.dark
        }
    }

    ReplayArrow {
        x: 20
        y: 3
        action: "back"
        towards: "left"
        Accessible.name: qsTr("Step back")
    }

    ReplayArrow {
        x: 151
        y: 3
        action: "forward"
        towards: "right"
        Accessible.name: qsTr("Step forward")
    }

    MouseArea {
        id: track

        readonly property int travel: width - 9

        function middleOf(move: int): int {
            return 4 + Math.round(Track.placeOf(move, line.replay, travel, 8));
        }

        function follow(): void {
            const wanted = Math.max(0, Math.min(line.replay.moves, Math.round((mouseX - 4.5) * line.replay.moves / travel)));
            if (wanted !== line.replay.move || line.replay.playing)
                line.replay.seek(wanted);
        }

        objectName: "timeline"
        x: 27
        y: 1
        width: 122
        height: 13
        Accessible.role: Accessible.Slider
        Accessible.name: line.replay.place
        Accessible.onIncreaseAction: line.replay.act("forward")
        Accessible.onDecreaseAction: line.replay.act("back")
        onPressed: follow()
        onPositionChanged: follow()

        Dots {
            x: 4
            y: 6
            width: track.travel
        }

        Ink {
            x: 4
            y: 6
            width: knob.x
        }

        Picture {
            id: knob

            x: track.middleOf(line.replay.move) - 2
            y: 1
            drawing: ["box", 5, 11]
        }

        Repeater {
            model: line.replay.marks

            Sprite {
                id: mark

                required property int modelData

                objectName: "mark-" + (modelData + 1)
                x: track.middleOf(modelData) - 3
                y: 2
                name: "doubt"
                Accessible.role: Accessible.Button
                Accessible.name: qsTr("Move %1 is worth a look").arg(modelData + 1)
                Accessible.onPressAction: line.replay.seek(modelData)

                // On the knob, it must not keep that from being dragged.
                Tap {
                    visible: mark.modelData !== line.replay.move
                    onTapped: line.replay.seek(mark.modelData)
                }
            }
        }
    }
}
