pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

RowFace {
    id: face

    // The axis has four or five steps, each of 1, 2, 2.5 or 5 times a power of ten.
    readonly property real step: {
        const rough = Math.max(1, row.most / 5);
        const power = 10 ** Math.floor(Math.log10(rough));
        return [1, 2, 2.5, 5, 10].map(each => each * power).find(each => each >= rough && Number.isInteger(each));
    }
    readonly property int steps: Math.max(1, Math.ceil(row.most / step))

    function points(values: var): var {
        const last = Math.max(1, values.length - 1);
        const every = Math.ceil(values.length / 200);
        const all = Array.from(values, (value, i) => Qt.point(plot.width * i / last, plot.height * (1 - value / (steps * step))));
        return all.filter((point, i) => i % every === 0 || i === last);
    }

    height: legend.y + legend.height + Theme.px(20)
    Accessible.role: Accessible.Chart

    Rectangle {
        anchors.fill: parent
        anchors.margins: Theme.px(4)
        anchors.topMargin: Theme.px(8)
        anchors.bottomMargin: Theme.px(8)
        radius: Theme.radius
        color: Theme.sunken
    }

    Label {
        id: title

        x: Theme.px(18)
        y: Theme.px(20)
        width: face.width - 2 * x
        text: face.row.detail || face.row.label
        color: Theme.muted
        font.pixelSize: Theme.fontSmall
        wrapMode: Text.Wrap
        Accessible.ignored: true
    }

    Item {
        id: plot

        x: Theme.px(66)
        y: title.y + title.height + Theme.px(20)
        width: face.width - x - Theme.px(26)
        height: Theme.px(130)

        Repeater {
            model: face.steps + 1

            Rectangle {
                id: gridLine

                required property int index

                y: Math.round(plot.height * (1 - index / face.steps))
                width: plot.width
                height: 1
                color: index ? Theme.hover : Theme.faint

                AxisLabel {
                    x: -width - Theme.gap
                    anchors.verticalCenter: parent.verticalCenter
                    text: (gridLine.index * face.step + " " + face.row.value).trim()
                }
            }
        }

        Repeater {
            model: face.row.series.length

            ChartLine {
                required index

                points: face.points(face.row.series[index]?.values ?? [])
            }
        }

        AxisLabel {
            y: plot.height + Theme.px(7)
            text: face.row.cells[0] ?? ""
        }

        AxisLabel {
            y: plot.height + Theme.px(7)
            anchors.right: parent.right
            text: face.row.cells[1] ?? ""
        }
    }

    Flow {
        id: legend

        x: plot.x
        y: plot.y + plot.height + Theme.px(face.row.series.length > 1 ? 32 : 22)
        width: plot.width
        spacing: Theme.px(6)

        Repeater {
            model: face.row.series.length > 1 ? face.row.series.length : 0

            Label {
                id: name

                required property int index

                width: Math.min(Math.ceil(implicitWidth), legend.width / 2 - legend.spacing)
                leftPadding: Theme.px(42)
                rightPadding: Theme.px(12)
                text: face.row.series[index]?.name ?? ""
                font.pixelSize: Theme.fontSmall

                ChartLine {
                    index: name.index
                    points: [Qt.point(0, name.height / 2), Qt.point(Theme.px(30), name.height / 2)]
                }
            }
        }
    }

    component AxisLabel: Label {
        color: Theme.muted
        font.pixelSize: Theme.px(12)
        Accessible.ignored: true
    }
}
