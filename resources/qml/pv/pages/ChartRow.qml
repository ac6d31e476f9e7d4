pragma ComponentBehavior: Bound
import QtQuick
import "../glass"

RowBody {
    id: body

    readonly property var series: Array.from(row.series)

    height: legend.y + legend.height + 2

    Caption {
        id: label

        y: 4
        room: body.width
        bold: true
        text: body.row.label
    }

    Caption {
        id: most

        y: plot.y
        text: body.row.most + body.row.value
    }

    Caption {
        x: most.width - width
        y: plot.y + plot.height - 7
        text: "0"
    }

    Picture {
        id: plot

        x: most.width + 2
        y: label.y + label.height + 2
        drawing: ["chart", body.series.map(line => Array.from(line.values)), body.row.most, body.width - x, 47]
    }

    Caption {
        id: start

        x: plot.x
        y: plot.y + plot.height + 2
        text: body.row.cells[0] ?? ""
    }

    Caption {
        x: body.width - width
        y: start.y
        text: body.row.cells[1] ?? ""
    }

    Item {
        id: legend

        y: start.y + 9
        height: 10 * Math.ceil(names.count / 2)

        Repeater {
            id: names

            model: body.series.length > 1 ? body.series.length : 0

            Caption {
                id: name

                required property int index

                x: 13 + index % 2 * Math.floor(body.width / 2)
                y: 1 + 10 * Math.floor(index / 2)
                room: body.width / 2 - 16
                mostLines: 1
                text: body.series[index]?.name ?? ""

                Picture {
                    x: -13
                    y: 2
                    drawing: ["pen_sample", name.index]
                }
            }
        }
    }
}
