pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../kit"

// The head of the calendar: the month between its arrows, and the days of the week.
RowFace {
    id: face

    active: true
    height: Theme.px(66)
    Accessible.role: Accessible.SpinBox
    Accessible.onIncreaseAction: Pages.step(row.index, 1)
    Accessible.onDecreaseAction: Pages.step(row.index, -1)

    StepButton {
        objectName: "less"
        x: month.x - width
        y: Theme.px(3)
        icon: "previous"
        text: qsTr("Previous month")
        idle: face.row.current <= face.row.least
        onClicked: Pages.step(face.row.index, -1)
    }

    Label {
        id: month

        x: Math.round((face.width - width) / 2)
        width: Theme.px(200)
        height: Theme.px(44)
        text: face.row.value
        horizontalAlignment: Text.AlignHCenter
        font.pixelSize: Theme.fontLarge
        font.weight: Font.DemiBold
        Accessible.ignored: true
    }

    StepButton {
        objectName: "more"
        x: month.x + month.width
        y: Theme.px(3)
        icon: "chevron"
        text: qsTr("Next month")
        idle: face.row.current >= face.row.most
        onClicked: Pages.step(face.row.index, 1)
    }

    Row {
        y: month.height

        Repeater {
            model: face.row.options

            Label {
                required property string modelData

                width: Math.floor(face.row.line / 7)
                text: modelData
                horizontalAlignment: Text.AlignHCenter
                color: Theme.faint
                font.pixelSize: Theme.fontSmall
                Accessible.ignored: true
            }
        }
    }
}
