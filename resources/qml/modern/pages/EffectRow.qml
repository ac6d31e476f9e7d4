pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../kit"

// One thing that a card can do: a tile that lights up, with its number of cards if it has one.
RowFace {
    id: face

    readonly property bool counted: row.kind === "choice"
    readonly property bool given: counted ? row.current > 0 : row.checked
    readonly property int rim: Theme.px(11)
    readonly property int countsWidth: counted ? Math.min(width - 2 * mark.x, Theme.px(34 + 34 * row.options.length)) : 0
    readonly property bool stacked: counted && width - countsWidth < Theme.px(330)

    active: true
    repeats: true
    width: counted || row.narrow ? row.line : Math.floor(row.line / 2)
    // With room to spare, so that tiles stay where they are when their words change.
    height: Math.max(words.height, Theme.px(stacked ? 38 : 54)) + 2 * rim + (stacked ? counts.height + Theme.px(4) : 0)
    Accessible.role: counted ? Accessible.ComboBox : Accessible.CheckBox
    Accessible.checkable: !counted
    Accessible.checked: row.checked
    Accessible.onToggleAction: press()
    Accessible.onIncreaseAction: Pages.step(row.index, 1)
    Accessible.onDecreaseAction: Pages.step(row.index, -1)

    Rectangle {
        anchors.fill: parent
        anchors.margins: Theme.px(4)
        z: -1
        radius: Theme.radius
        color: face.given ? "#30e6bd63" : Theme.raised
        border.color: face.given ? Theme.gold : Theme.line
    }

    Mark {
        id: mark

        x: Theme.px(16)
        y: Math.round(words.y + (words.height - height) / 2)
        width: 2 * Theme.px(17)
        mark: face.row.marks[0] === "draw" ? `draw ${face.row.current || 2}` : face.row.marks[0]
        opacity: face.given ? 1 : 0.55
    }

    Column {
        id: words

        x: mark.x + mark.width + Theme.px(12)
        y: face.stacked ? face.rim : Math.round((face.height - height) / 2)
        width: (face.stacked ? face.width : face.counted ? counts.x : tick.x) - x - Theme.px(8)

        Label {
            width: parent.width
            text: face.row.label
            color: face.given ? Theme.goldLight : Theme.ivory
            font.weight: Font.DemiBold
            wrapMode: Text.Wrap
            Accessible.ignored: true
        }

        Label {
            width: parent.width
            text: face.row.detail
            color: Theme.muted
            font.pixelSize: Theme.fontSmall
            wrapMode: Text.Wrap
            Accessible.ignored: true
        }
    }

    Rectangle {
        id: tick

        x: face.width - width - Theme.px(16)
        anchors.verticalCenter: parent.verticalCenter
        width: 2 * Theme.px(11)
        height: width
        visible: !face.counted
        radius: Theme.radiusSmall
        color: face.given ? Theme.gold : Theme.sunken
        border.color: face.given ? Theme.goldLight : Theme.faint

        Icon {
            anchors.centerIn: parent
            width: 2 * Theme.px(8)
            visible: face.given
            name: "check"
            color: Theme.ink
        }
    }

    Item {
        id: counts

        readonly property int step: face.counted ? Math.floor((width - Theme.px(6)) / (face.row.options.length + 1)) : 0

        x: face.stacked ? mark.x : face.width - width - mark.x
        y: face.stacked ? face.height - height - face.rim : Math.round((face.height - height) / 2)
        width: face.countsWidth
        height: Theme.px(36)
        visible: face.counted

        Well {}

        Row {
            anchors.centerIn: parent

            Repeater {
                model: face.counted ? face.row.options.length : 0

                Segment {
                    required index

                    row: face.row
                    inset: 0
                    width: counts.step * (index ? 1 : 2)
                    height: counts.height - Theme.px(6)
                }
            }
        }
    }
}
