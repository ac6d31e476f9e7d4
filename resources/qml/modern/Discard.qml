pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "kit"

Item {
    id: pile

    property Card topCard

    // Poses count from the table's corner, as those of the hands do.
    function poseOfTop(card: string): var {
        return topCard?.card === card ? topCard.poseNow() : null;
    }

    // Loosely, but each card always in the same way, so that none stirs when another comes or goes.
    function poseOf(key: string): var {
        const seed = [...key].reduce((sum, letter) => 31 * sum + letter.charCodeAt(0), 7);
        const scatter = salt => (seed * salt % 101) / 50 - 1;
        const at = Places.discard;
        return {
            x: 0.05 * at.height * scatter(37) + at.x,
            y: 0.025 * at.height * scatter(59) + at.y,
            angle: 11 * scatter(83),
            height: at.height
        };
    }

    function findTop() {
        topCard = cards.itemAt(cards.count - 1) as Card;
    }

    objectName: "discard"
    x: Places.discard.x - width / 2
    y: Places.discard.y - height / 2
    width: height * 5 / 7
    height: Places.pileCard
    Accessible.role: Accessible.Button
    Accessible.name: qsTr("Discard pile: %1").arg(topCard?.name ?? "")
    Accessible.onPressAction: Game.playSelected()

    Tap {
        enabled: Game.selectedCard !== ""
        onTapped: Game.playSelected()
    }

    Item {
        x: -pile.x
        y: -pile.y

        Repeater {
            id: cards

            model: Game.discard
            onItemAdded: pile.findTop()
            onCountChanged: pile.findTop()

            Card {
                id: lying

                required property int index
                required property string key
                required property string marks
                required property string origin

                z: index
                size: Places.handCard
                // Those of all the cards would add up to a black rim.
                shadowed: index === 0 || index >= cards.count - 2
                pose: pile.poseOf(key)
                Accessible.ignored: true
                onIndexChanged: Qt.callLater(pile.findTop)
                Component.onCompleted: if (origin && index === Game.discard.count - 1)
                    flyFrom(Motion.departures[origin] ?? Places.stock, origin !== "bottom")

                Later {
                    active: !App.cardsOnly && lying.marks !== ""
                    visible: lying.turned > 0.5

                    CardMarks {
                        marks: lying.marks
                        cardHeight: lying.size
                    }
                }
            }
        }
    }
}
