pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../../common/timeline.js" as Track
import "../kit"

// The round from its deal to its end, with the moves that are worth a look.
Rectangle {
    id: line

    readonly property ReplayModel replay: Pages.replay
    readonly property string aside: replay.awaited ? qsTr("Guests are waiting") : replay.searching ? qsTr("Checking moves …") : ""

    color: Theme.rail

    Rectangle {
        width: parent.width
        height: 1
        color: "#33e6bd63"
    }

    Row {
        id: buttons

        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter

        ReplayButton {
            action: "back"
            icon: "step_back"
            text: qsTr("Step back")
            tipAbove: true
        }

        ReplayButton {
            action: "play"
            icon: line.replay.playing ? "pause" : "play"
            text: line.replay.playing ? qsTr("Pause") : qsTr("Play")
            ink: Theme.gold
            tipAbove: true
        }

        ReplayButton {
            action: "forward"
            icon: "step_forward"
            text: qsTr("Step forward")
            tipAbove: true
        }
    }

    MouseArea {
        id: track

        readonly property real travel: width - knob.width

        function middleOf(move: int): real {
            return knob.width / 2 + Track.placeOf(move, line.replay, travel, knob.width);
        }

        function follow() {
            const wanted = Math.max(0, Math.min(line.replay.moves, Math.round(line.replay.moves * (mouseX - knob.width / 2) / travel)));
            if (wanted !== line.replay.move || line.replay.playing)
                line.replay.seek(wanted);
        }

        objectName: "timeline"
        x: buttons.x + buttons.width + Theme.gap
        width: words.x - x - Theme.gap
        height: parent.height
        cursorShape: Qt.PointingHandCursor
        Accessible.role: Accessible.Slider
        Accessible.name: line.replay.place
        Accessible.onIncreaseAction: line.replay.act("forward")
        Accessible.onDecreaseAction: line.replay.act("back")
        onPressed: follow()
        onPositionChanged: follow()

        Rectangle {
            x: knob.width / 2
            anchors.verticalCenter: parent.verticalCenter
            width: track.travel
            height: 2 * Theme.px(3)
            radius: height / 2
            color: "#33f6efdd"

            Rectangle {
                width: knob.x
                height: parent.height
                radius: parent.radius
                color: Theme.gold
            }
        }

        Rectangle {
            id: knob

            x: Math.round(track.middleOf(line.replay.move) - width / 2)
            anchors.verticalCenter: parent.verticalCenter
            width: 2 * Theme.px(13)
            height: width
            radius: width / 2
            color: Theme.ivory
            border.color: Theme.gold
            border.width: Theme.px(2)
        }

        Repeater {
            model: line.replay.marks

            Rectangle {
                id: mark

                required property int modelData

                objectName: "mark-" + (modelData + 1)
                x: Math.round(track.middleOf(modelData) - width / 2)
                anchors.verticalCenter: parent.verticalCenter
                width: 2 * Theme.px(9)
                height: width
                radius: width / 2
                color: Theme.red
                Accessible.role: Accessible.Button
                Accessible.name: qsTr("Move %1 is worth a look").arg(modelData + 1)
                Accessible.onPressAction: line.replay.seek(modelData)

                Label {
                    anchors.centerIn: parent
                    text: "?"
                    color: "white"
                    font.pixelSize: Theme.fontSmall
                    font.weight: Font.Bold
                    Accessible.ignored: true
                }

                // On the knob, it must not keep that from being dragged.
                Tap {
                    anchors.margins: -Theme.px(3)
                    visible: mark.modelData !== line.replay.move || track.pressed
                    onTapped: line.replay.seek(mark.modelData)
                }
            }
        }
    }

    Column {
        id: words

        x: parent.width - width - Theme.px(14)
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.px(140)

        Label {
            objectName: "replay-place"
            width: parent.width
            horizontalAlignment: Text.AlignRight
            text: line.replay.place
            fontSizeMode: Text.HorizontalFit
        }

        Label {
            objectName: "replay-aside"
            width: parent.width
            visible: text !== ""
            horizontalAlignment: Text.AlignRight
            text: line.aside
            color: line.replay.awaited ? Theme.warning : Theme.muted
            font.pixelSize: Theme.px(12)
        }
    }
}
