pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../../common"
import "../glass"

// One row of any kind: its body, and beneath that its note.
ShownRow {
    id: row

    property bool pointed: false
    readonly property bool serious: tone === "warning" || tone === "error"
    readonly property bool control: clickable && kind !== "entry" || ["choice", "number"].includes(kind)
    readonly property bool pictured: kind === "paragraph" && cards.length > 0
    // A control shows the focus by turning dark, anything else by a bar at its side.
    readonly property bool dark: focused && control && kind !== "finding"
    readonly property var bodies: ({
            heading: "HeadingRow",
            paragraph: "ParagraphRow",
            slider: "SliderRow",
            entry: "EntryRow",
            table: "TableRow",
            chart: "ChartRow",
            progress: "ProgressRow",
            verdict: "../coach/VerdictRow",
            finding: "../coach/FindingRow",
            choice: "StepperRow",
            number: "StepperRow"
        })
    readonly property var roles: ({
            heading: Accessible.Heading,
            toggle: Accessible.CheckBox,
            option: Accessible.RadioButton,
            choice: Accessible.ComboBox,
            number: Accessible.SpinBox,
            slider: Accessible.Slider,
            chart: Accessible.Chart,
            progress: Accessible.ProgressBar
        })

    signal pointedAt

    function press(): void {
        if (clickable && kind !== "entry")
            Pages.activate(index);
        else if (kind !== "heading")
            Pages.focusRow(index);
    }

    // Where the view may begin or end without halving a line of text, from the top of the page.
    function cuts(): var {
        const found = [0, notes.y];
        const pitch = 10, inset = pictured ? 22 : kind === "chart" ? 3 : 1;
        if (kind === "paragraph" || body.height > 36 && kind !== "verdict") {
            for (let cut = inset + pitch; cut < body.height - 5; cut += pitch)
                found.push(cut);
        }
        for (let cut = notes.y + 10; cut < height - 5; cut += 9)
            found.push(cut);
        return found.map(cut => y + cut);
    }

    height: notes.y + (notes.active ? notes.height : 0)

    Item {
        objectName: "row-" + row.key
        width: row.width
        height: body.height
        Accessible.role: row.roles[row.kind] ?? (row.control ? Accessible.Button : Accessible.StaticText)
        Accessible.ignored: row.kind === "entry" // its field speaks for it
        Accessible.name: row.spoken
        Accessible.description: row.detail
        Accessible.checkable: row.kind === "toggle" || row.kind === "option"
        Accessible.checked: row.checked
        Accessible.onPressAction: row.press()
        Accessible.onToggleAction: row.press()
        Accessible.onIncreaseAction: Pages.step(row.index, 1)
        Accessible.onDecreaseAction: Pages.step(row.index, -1)

        Ink {
            width: row.dark ? row.width : 1
            height: body.height
            visible: row.focused && row.kind !== "entry" && Pages.rows.count > 1 || row.dark
        }

        Dots {
            y: body.height - 1
            width: row.width
            visible: row.pointed && row.control && !row.dark
        }

        Tap {
            hoverEnabled: true
            cursorShape: row.clickable ? Qt.PointingHandCursor : Qt.ArrowCursor
            onPointed: row.pointedAt()
            onPressed: row.pointedAt()
            onTapped: row.press()
        }

        Loader {
            id: body

            x: 3
            width: row.width - 4
            Component.onCompleted: setSource((row.pictured ? "CribRow" : row.bodies[row.kind] ?? "PlainRow") + ".qml", {
                row: row
            })
        }
    }

    Loader {
        id: notes

        readonly property bool explainedHere: ["figure", "paragraph", "table", "progress"].includes(row.kind)
        readonly property string text: [explainedHere ? row.detail : "", row.note].filter(Boolean).join("\n")

        x: 6
        y: body.height
        active: text !== ""
        sourceComponent: Prose {
            width: row.width - 7
            text: notes.text
            serious: row.serious && row.note !== ""
            tight: true
        }
    }
}
