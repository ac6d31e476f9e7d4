pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../glass"

// Another player's hand with its seat number, and for anyone a word on how they stand.
Item {
    id: chair

    required property int seat
    required property string place
    required property string name
    required property var hand
    required property int cardCount
    required property bool inTurn
    required property bool skipped
    required property string call
    required property int outPlace
    required property int ceiling
    required property point stockPlace
    readonly property bool own: place === "bottom"
    readonly property bool across: place === "top"
    readonly property bool onLeft: place === "left"
    readonly property bool open: Game.roundOver
    // Backs lie 3 pixels apart, and closer when there are too many; the last may lie in one heap.
    readonly property int reach: across ? 60 : 2 * Math.floor((84 - ceiling) / 2)
    readonly property int step: across && 9 * (cardCount - 1) <= reach ? 9 : across && 5 * (cardCount - 1) <= reach ? 5 : 3 * (cardCount - 1) > reach ? 2 : 3
    readonly property int spread: Math.min(reach, step * Math.max(0, cardCount - 1))
    // Open cards have one row or column. The last place of a longer hand counts the rest.
    readonly property int openPlaces: across ? 15 : 10
    readonly property int shown: open && cardCount > openPlaces ? openPlaces - 1 : cardCount
    readonly property int openStep: cardCount > 8 ? 8 : 16
    readonly property string standing: open ? "" : outPlace ? qsTr("Place %1").arg(outPlace) : skipped ? qsTr("Skipped") : call

    // The row along the top is centred, unless it must make way for its badge.
    readonly property int rowStart: Math.max(35, Math.min(76 - Math.floor(spread / 2), standing ? 123 - spread - badge.width : 76))

    signal seated

    function backAt(index: int): point {
        const along = Math.min(step * index, reach);
        if (across)
            return Qt.point(rowStart + along, ceiling + 1);
        return Qt.point(onLeft ? 10 : 135, ceiling + 1 + along);
    }

    // Open cards keep to the edges, where the score table leaves them in sight.
    function faceAt(index: int): point {
        if (across)
            return Qt.point(72 - openStep * (Math.min(cardCount, openPlaces) - 1) / 2 + openStep * index, ceiling + 1);
        return Qt.point(onLeft ? 0 : 145, ceiling + 1 + (cardCount < openPlaces ? 9 : 8) * index);
    }

    objectName: "seat-" + seat
    visible: Game.dealt
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("%1, %n card(s)", "", cardCount).arg(name)
    onOwnChanged: {
        if (own)
            seated();
    }

    Item {
        objectName: chair.own ? "" : "hand-" + chair.seat

        Repeater {
            model: chair.own ? null : chair.hand

            TableCard {
                required property int index
                readonly property point at: chair.open ? chair.faceAt(index) : chair.backAt(index)

                x: at.x
                y: at.y
                visible: !chair.open || index < chair.shown
                from: chair.stockPlace
                small: chair.across && !chair.open
                covered: chair.across && chair.open && chair.openStep < 15 && index < chair.cardCount - 1
                Accessible.ignored: !card
            }
        }
    }

    Loader {
        readonly property point at: chair.faceAt(chair.shown)

        x: at.x
        y: at.y
        active: !chair.own && chair.shown < chair.cardCount

        sourceComponent: Picture {
            readonly property int count: chair.cardCount - chair.shown

            objectName: "more-" + chair.seat
            drawing: ["more_cards", count]
            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("and %n more card(s)", "", count)
        }
    }

    Picture {
        readonly property point at: chair.backAt(0)

        x: chair.across ? at.x - 8 : chair.onLeft ? 2 : 151
        y: chair.ceiling + 1
        visible: !chair.own && !chair.open
        drawing: ["box", 7, 9, chair.inTurn]

        Picture {
            x: 2
            y: 2
            inverse: chair.inTurn
            drawing: ["tiny_number", chair.seat + 1]
        }
    }

    // Nobody counts more backs than this at a glance.
    Rectangle {
        readonly property point at: chair.backAt(chair.cardCount - 1)

        x: at.x + (chair.across ? 8 : 3)
        y: at.y + (chair.across ? 2 : 8)
        width: 9
        height: 7
        visible: !chair.own && !chair.open && chair.cardCount > 9
        color: Glass.paper

        Picture {
            x: 1
            y: 1
            drawing: ["tiny_number", chair.cardCount]
        }
    }

    // A wide one keeps below the band where messages stand.
    Badge {
        id: badge

        readonly property point at: chair.backAt(Math.max(0, chair.cardCount - 1))

        x: chair.own ? Math.floor((Glass.size - width) / 2) : chair.across ? Math.min(at.x + (chair.cardCount > 9 ? 18 : chair.cardCount ? 10 : 1), 157 - width) : chair.onLeft ? 2 : 158 - width
        y: chair.own ? 128 : chair.across ? chair.ceiling : Math.max(width > 25 ? 60 : 0, Math.min(at.y + 20, 93))
        visible: text !== "" && (!chair.own || chair.outPlace > 0)
        solid: chair.standing === chair.call
        room: chair.across || chair.own ? 0 : 33
        text: chair.standing
    }
}
