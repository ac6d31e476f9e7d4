pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "kit"

// A seat's plate, with what is worth knowing about it right now.
Plate {
    id: root

    required property string place
    required property bool inTurn
    required property bool skipped
    required property string call
    required property int outPlace
    required property int held
    required property bool wonRound
    required property bool wonGame

    readonly property rect at: Places.plateAt(place)
    // The words, the icon and the colour of its tag.
    readonly property var news: {
        if (Game.gameOver ? wonGame : wonRound)
            return [qsTr("Winner"), Game.gameOver ? "trophy" : "star", Theme.gold];
        if (Game.roundOver)
            return cardCount ? [qsTr("%n point(s) in hand", "", held), "", Theme.ivory] : [qsTr("Out"), "check", Theme.ivory];
        if (outPlace)
            return [qsTr("Out: place %1").arg(outPlace), "check", Theme.gold];
        if (skipped)
            return [qsTr("Skipped"), "skip", Theme.ivory];
        if (call)
            return [`${call}!`, "", Theme.red];
        return cardCount === 1 && Game.turn >= 0 && !(inTurn && Game.choosingSuit) ? [qsTr("One card"), "warning", Theme.red] : null;
    }

    x: at.x
    y: at.y
    width: at.width
    height: at.height
    lit: inTurn

    Label {
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height + Theme.px(2)
        visible: !root.levelShown && !root.news && !root.bare
        text: root.level
        color: Theme.muted
        font.pixelSize: Theme.px(12)
        Accessible.ignored: true
    }

    Loader {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.horizontalCenterOffset: root.width < Theme.px(180) ? 0 : Theme.px(10)
        y: root.place === "bottom" ? Theme.px(6) - height : root.height - Theme.px(6)
        active: root.news !== null && !root.bare

        sourceComponent: Tag {
            objectName: "news"
            text: root.news?.[0] ?? ""
            icon: root.news?.[1] ?? ""
            color: root.news?.[2] ?? Theme.ivory
            ink: color === Theme.red ? "white" : Theme.ink

            Pop on scale {}
        }
    }

    Loader {
        readonly property bool beside: root.place === "top"
        readonly property bool speaking: Game.remarkSeat === root.seat && root.place !== "bottom"

        x: beside ? root.width + Theme.px(12) : Theme.px(4)
        y: beside ? Math.max(Places.topSeatY - root.y, (root.height - height) / 2) : root.height + Theme.px(root.news || !root.levelShown ? 25 : 10)
        onSpeakingChanged: setSource(speaking ? "Bubble.qml" : "", {
            beside: Qt.binding(() => beside),
            widest: Qt.binding(() => beside ? Places.width - root.x - root.width - 2 * Places.margin : (root.width + Places.seatWidth) / 2)
        })
    }
}
