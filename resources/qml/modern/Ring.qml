pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "kit"

// The line that is printed around the piles. Its arrows show the direction of play.
Rectangle {
    id: ring

    property real turn: Game.piles.clockwise ? 0 : 180

    x: Math.round((Places.width - width) / 2)
    y: Math.round(Places.middleY - height / 2)
    width: 2 * Math.round(Math.min(1.4 * Places.pileCard, Places.middle.width / 2 - Theme.px(11)))
    height: 2 * Math.round(0.66 * Places.pileCard)
    radius: height / 2
    color: "#16000000"
    border.color: "#4de6bd63"
    border.width: Theme.px(1.5)
    Accessible.role: Accessible.Graphic
    Accessible.name: Game.piles.clockwise ? qsTr("Play goes clockwise") : qsTr("Play goes anticlockwise")

    Behavior on turn {
        enabled: Motion.travel > 0

        Glide {
            duration: 1.5 * Motion.travel
        }
    }

    Image {
        readonly property real room: ring.y - Places.middleTop

        anchors.horizontalCenter: parent.horizontalCenter
        y: -Math.round(Math.min(room / 2, Theme.px(44)) + height / 2)
        width: 10 * height
        height: Math.round(Math.min(Theme.px(34), ring.width / 11))
        opacity: 0.4
        sourceSize.height: height
        source: !(Places.onlooking ? Places.shared.topSeated : Places.topSeated) && !Places.portrait && room > 1.4 * height ? "image://table/wordmark.svg" : ""
    }

    Repeater {
        model: Places.seatCount > 2 ? 2 : 0

        Image {
            required property int index

            x: (index ? ring.width - 1 : 1) - width / 2
            y: (ring.height - height) / 2
            width: Theme.px(Game.piles.reversible ? 30 : 22)
            height: width
            sourceSize.width: width
            rotation: 180 * index + ring.turn
            opacity: Game.piles.reversible ? 1 : 0.65
            source: "image://table/arrow.svg"
        }
    }
}
