import QtQuick
import "kit"

// A seat's name plate. In turn it lights up, from dark to ivory.
Rectangle {
    id: plate

    required property int seat
    required property string name
    required property string level
    required property int cardCount
    required property int total
    required property bool lit
    readonly property string score: qsTr("%n pt(s)", "", total)
    // Too narrow for words: only the portrait and the cards held are left.
    readonly property bool bare: width < Theme.px(140)
    readonly property bool levelShown: level !== "" && whole.advanceWidth <= second.width

    objectName: `seat-${seat}`
    radius: height / 2
    topRightRadius: Theme.radius
    bottomRightRadius: Theme.radius
    color: lit ? Theme.ivory : "#0e241b"
    border.color: lit ? Theme.gold : "#5c5c35"
    border.width: Theme.px(lit ? 2 : 1)
    Accessible.role: Accessible.StaticText
    Accessible.name: [name, level, qsTr("%n card(s)", "", cardCount), qsTr("%n point(s)", "", total), lit ? qsTr("in turn") : ""].filter(Boolean).join(", ")

    Rectangle {
        z: -1
        anchors.fill: parent
        anchors.margins: -Theme.px(1)
        anchors.bottomMargin: -Theme.px(3)
        radius: height / 2
        topRightRadius: plate.topRightRadius + Theme.px(2)
        bottomRightRadius: topRightRadius
        color: "#38000000"
    }

    Portrait {
        id: portrait

        x: Theme.px(4)
        y: x
        width: plate.height - 2 * x
        seat: plate.seat
        person: !plate.level
    }

    Label {
        id: title

        anchors.left: portrait.right
        anchors.leftMargin: Theme.px(7)
        anchors.right: counter.left
        anchors.rightMargin: Theme.px(4)
        y: Theme.px(6)
        height: Theme.px(23)
        visible: !plate.bare
        text: plate.name
        maximumLineCount: 1
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.px(12)
        color: plate.lit ? Theme.ink : Theme.ivory
        font.weight: Font.DemiBold
        Accessible.ignored: true
    }

    Label {
        id: second

        anchors.left: title.left
        anchors.right: title.right
        y: Theme.px(29)
        visible: !plate.bare
        text: plate.levelShown ? whole.text : plate.score
        color: plate.lit ? "#5c5138" : Theme.muted
        font: whole.font
        Accessible.ignored: true

        TextMetrics {
            id: whole

            text: `${plate.score} · ${plate.level}`
            font.pixelSize: Theme.px(12.5)
        }
    }

    // The number of cards held, on a little card
    Rectangle {
        id: counter

        anchors.right: parent.right
        anchors.rightMargin: Theme.px(9)
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.px(25)
        height: Theme.px(34)
        radius: Theme.px(4)
        color: "#8c1f33"
        border.color: plate.lit ? "#5e1220" : Theme.ivory
        border.width: Theme.px(1.4)

        Label {
            anchors.centerIn: parent
            text: plate.cardCount
            color: "white"
            font.pixelSize: plate.cardCount > 9 ? Theme.fontSmall : Theme.px(16)
            font.weight: Font.Bold
            Accessible.ignored: true
        }
    }
}
