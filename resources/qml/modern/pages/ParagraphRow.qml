pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

RowFace {
    id: face

    readonly property bool alarming: row.tone === "warning" || row.tone === "error"
    readonly property int rim: Theme.px(alarming ? 16 : 7)

    height: alone ? row.room : words.height + 2 * rim

    Loader {
        anchors.fill: parent
        anchors.topMargin: Theme.px(5)
        anchors.bottomMargin: Theme.px(5)
        active: face.alarming

        sourceComponent: Rectangle {
            radius: Theme.radius
            color: Qt.alpha(face.row.toneColor, 0.1)
            border.color: Qt.alpha(face.row.toneColor, 0.4)

            Icon {
                x: face.inset
                anchors.verticalCenter: parent.verticalCenter
                name: "warning"
                color: face.row.toneColor
            }
        }
    }

    Loader {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: words.top
        anchors.bottomMargin: Theme.px(18)
        active: face.alone

        sourceComponent: Icon {
            width: Theme.px(56)
            name: "cards"
            color: Theme.goldDark
        }
    }

    Label {
        id: words

        x: face.inset + (face.alarming ? Theme.px(32) : 0)
        y: face.alone ? Math.round(face.height / 2) : face.rim
        width: face.width - face.inset - x
        text: face.row.label
        color: face.row.tone === "quiet" ? Theme.muted : Theme.ivory
        font.pixelSize: face.row.tone === "quiet" ? Theme.fontSmall : Theme.fontBody
        font.weight: face.row.tone === "strong" ? Font.DemiBold : Font.Normal
        horizontalAlignment: face.alone ? Text.AlignHCenter : Text.AlignLeft
        lineHeight: 1.15
        wrapMode: Text.Wrap
        elide: Text.ElideNone
        Accessible.ignored: true
    }
}
