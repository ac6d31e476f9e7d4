pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../kit"

// The table of a new game, with the number of its seats in the middle. It reaches up beneath the
// line of the Chairs.
RowFace {
    id: face

    readonly property int middle: Theme.px(25)

    height: Theme.px(160)
    glow.opacity: 0
    Accessible.role: Accessible.ComboBox
    Accessible.onIncreaseAction: Pages.step(row.index, 1)
    Accessible.onDecreaseAction: Pages.step(row.index, -1)

    Rectangle {
        x: Math.round((face.width - width) / 2)
        y: face.middle - Math.round(height / 2) - Theme.px(2)
        width: Math.min(Theme.px(540), face.width * 5 / 6)
        height: Theme.px(184)
        radius: height / 2
        color: "#5b3a20"
        border.color: "#86592f"
        border.width: Theme.px(2)

        Rectangle {
            anchors.fill: parent
            anchors.margins: Theme.px(9)
            radius: height / 2
            border.color: "#2b1a0d"

            gradient: Gradient {
                GradientStop {
                    position: 0
                    color: Qt.darker(Theme.felt, 1.15)
                }

                GradientStop {
                    position: 1
                    color: Qt.lighter(Theme.felt, 1.2)
                }
            }
        }
    }

    Row {
        x: Math.round((face.width - width) / 2)
        y: face.middle - Math.round(height / 2)
        spacing: Theme.px(12)

        Label {
            height: parent.height
            text: face.row.label
            Accessible.ignored: true
        }

        Item {
            width: segments.width + 2 * segments.x
            height: Theme.px(36)

            Well {
                border.color: face.row.focused && face.row.keyed ? Theme.gold : Theme.line
                border.width: face.row.focused && face.row.keyed ? Theme.px(2) : 1
            }

            Row {
                id: segments

                x: Theme.px(3)
                y: x
                height: parent.height - 2 * y

                Repeater {
                    model: face.row.options.length

                    Segment {
                        required index

                        row: face.row
                        width: Theme.px(34)
                        height: segments.height
                    }
                }
            }
        }
    }
}
