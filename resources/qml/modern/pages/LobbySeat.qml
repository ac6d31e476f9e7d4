import QtQuick
import "../kit"

// One seat in the lobby: who has it, and whether their phone is there.
RowFace {
    id: face

    readonly property string picture: row.options[0] ?? ""
    readonly property bool away: row.tone === "warning"

    width: Math.floor(row.line / Math.max(1, row.run.length))
    height: Theme.px(134)

    Rectangle {
        z: -1
        anchors.fill: parent
        anchors.margins: Theme.px(4)
        radius: Theme.radius
        color: face.picture ? Theme.raised : "transparent"
        border.color: face.row.checked ? Theme.goldDark : Theme.line
    }

    Rectangle {
        id: place

        x: Math.round((face.width - width) / 2)
        y: Theme.px(15)
        width: Math.min(Theme.px(62), face.width - Theme.px(20))
        height: width
        radius: width / 2
        color: Theme.sunken

        Icon {
            anchors.centerIn: parent
            width: Theme.px(28)
            visible: !face.picture
            name: "guests"
            color: Theme.faint
        }

        Image {
            anchors.fill: parent
            opacity: face.away ? 0.45 : 1
            source: face.picture && width > 0 ? `image://drawings/portraits/${face.picture}` : ""
            sourceSize.width: width
        }

        Rectangle {
            x: place.width - 0.8 * width
            y: place.height - height
            width: Theme.px(22)
            height: width
            radius: width / 2
            visible: face.row.checked || face.away
            color: face.away ? Theme.warning : "#7fd39a"
            border.color: Theme.raised
            border.width: Theme.px(2)

            Icon {
                anchors.centerIn: parent
                width: Theme.px(14)
                name: face.away ? "minus" : "check"
                color: Theme.ink
            }
        }
    }

    Line {
        y: Theme.px(82)
        height: Theme.px(22)
        text: face.row.label
        color: face.picture ? Theme.ivory : Theme.muted
        font.weight: Font.DemiBold
    }

    Line {
        y: Theme.px(103)
        height: Theme.px(18)
        text: face.row.value
        color: face.row.toneColor
        font.pixelSize: Theme.fontSmall
    }

    component Line: Label {
        x: Theme.px(8)
        width: parent.width - 2 * x
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 10
        Accessible.ignored: true
    }
}
