import QtQuick
import MauMau
import "../kit"

RowFace {
    id: face

    readonly property int span: row.most - row.least

    active: true
    height: Theme.px(46)
    Accessible.role: Accessible.Slider
    Accessible.onIncreaseAction: Pages.step(row.index, 1)
    Accessible.onDecreaseAction: Pages.step(row.index, -1)

    Label {
        x: face.inset
        width: track.x - x
        height: parent.height
        text: face.row.label + " " + face.row.value
        Accessible.ignored: true
    }

    MouseArea {
        id: track

        readonly property real travel: width - knob.width

        function follow(x: real) {
            const wanted = face.row.least + Math.round(face.span * (x - knob.width / 2) / travel);
            if (wanted !== face.row.current || !face.row.focused)
                Pages.choose(face.row.index, wanted);
        }

        objectName: "track"
        x: Theme.px(176)
        width: less.x - x - Theme.gap
        height: parent.height
        preventStealing: true
        cursorShape: Qt.PointingHandCursor
        onPressed: mouse => follow(mouse.x)
        onPositionChanged: mouse => follow(mouse.x)

        Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width
            height: 2 * Theme.px(3)
            radius: height / 2
            color: Theme.sunken

            Rectangle {
                width: knob.x + knob.width / 2
                height: parent.height
                radius: parent.radius
                color: Theme.gold
            }
        }

        Rectangle {
            id: knob

            x: Math.round(track.travel * (face.row.current - face.row.least) / Math.max(1, face.span))
            anchors.verticalCenter: parent.verticalCenter
            width: 2 * Theme.px(11)
            height: width
            radius: width / 2
            color: Theme.ivory
            border.color: Theme.gold
            border.width: Theme.px(3)
        }
    }

    StepButton {
        id: less

        objectName: "less"
        anchors.right: more.left
        anchors.verticalCenter: parent.verticalCenter
        icon: "previous"
        text: qsTr("Less")
        idle: face.row.current <= face.row.least
        onClicked: Pages.step(face.row.index, -1)
    }

    StepButton {
        id: more

        objectName: "more"
        x: parent.width - width - Theme.px(5)
        anchors.verticalCenter: parent.verticalCenter
        icon: "chevron"
        text: qsTr("More")
        idle: face.row.current >= face.row.most
        onClicked: Pages.step(face.row.index, 1)
    }
}
