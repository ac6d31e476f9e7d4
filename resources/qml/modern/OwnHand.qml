pragma ComponentBehavior: Bound
import QtQuick
import "fan.js" as Fan

Item {
    id: hand

    required property Places places
    required property Motion motion
    required property Discard pile
    property alias cards: repeater.model

    readonly property var fan: Fan.spread(repeater.count, places.hand, {
        tallest: places.handCard,
        loosest: 0.47,
        headroom: 0.15,
        sag: 0.085,
        readable: true
    })

    Repeater {
        id: repeater

        onItemAdded: (index, item) => {
            const card = item as HandCard;
            const takenBack = hand.pile.poseOfTop(card.card);
            card.flyFrom(takenBack ?? (card.origin ? hand.places.stock : null), !takenBack);
        }
        onItemRemoved: (index, item) => hand.motion.departures.bottom = (item as Card).poseNow()

        HandCard {
            motion: hand.motion
            size: hand.places.handCard
            slot: Fan.pose(hand.fan, index)
            strip: hand.fan.step * size / hand.fan.height
            // Rising must not cover the indices of the row behind.
            lift: size * (hand.fan.rows > 1 ? 0.09 : 0.15)
            handTop: hand.places.hand.y + 0.2 * size
        }
    }
}
