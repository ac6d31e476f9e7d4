import QtQuick
import "../kit"

// A seat at the table of a new game. The seats fill one line of the page, and move from there to
// their places round the TableTop that follows them.
RowFace {
    id: face

    readonly property int seats: Math.max(2, row.run.length)
    readonly property real angle: 2 * Math.PI * row.current / seats
    readonly property real reach: Math.min(Theme.px(268), (row.line - width) / 2)
    readonly property Translate shift: Translate {
        x: Math.round((face.row.line - face.width) / 2 - face.reach * Math.sin(face.angle)) - face.row.x
        y: Math.round(Theme.px(76) * (1 + Math.max(-1, Math.min(1, 1.45 * Math.cos(face.angle)))))
    }

    z: 1
    width: Math.min(Theme.px(136), Math.floor(row.line / 6))
    height: Theme.px(102)
    glow.opacity: row.focused && row.keyed ? 1 : 0
    Component.onCompleted: row.transform = [shift]

    Face {
        x: Math.round((face.width - width) / 2)
        y: Theme.px(4)
        width: Theme.px(62)
        picture: face.row.picture
        icon: picture === "phone" ? "guests" : ""
        marked: face.hovered
    }

    Rectangle {
        x: Math.round((face.width - width) / 2)
        y: Theme.px(60)
        width: Math.min(face.width, Math.ceil(Math.max(nameWidth.advanceWidth, kindWidth.advanceWidth)) + Theme.px(22))
        height: Theme.px(39)
        radius: Theme.radius
        color: Theme.sunken
        border.color: face.hovered ? Theme.goldLight : Theme.line

        Line {
            id: name

            y: Theme.px(2)
            height: Theme.px(19)
            text: face.row.label
            font.weight: Font.DemiBold
        }

        Line {
            id: kind

            y: name.y + name.height
            height: Theme.px(17)
            text: face.row.value
            color: Theme.goldLight
            font.pixelSize: Theme.fontSmall
        }
    }

    TextMetrics {
        id: nameWidth

        font: name.font
        text: name.text
    }

    TextMetrics {
        id: kindWidth

        font: kind.font
        text: kind.text
    }

    component Line: Label {
        x: Theme.px(2)
        width: parent.width - 2 * x
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 8
        Accessible.ignored: true
    }
}
