pragma ComponentBehavior: Bound
import QtQuick

// The discards sweep over to the stock, one after the other.
Item {
    id: sweep

    property real progress
    readonly property real arrived: Math.max(0, (progress - 0.4) / 0.6)

    signal done

    NumberAnimation on progress {
        to: 1
        duration: 2.4 * Motion.travel
        onFinished: sweep.done()
    }

    Repeater {
        model: 7

        CardImage {
            required property int index
            readonly property real due: Math.max(0, Math.min(1, 2.2 * sweep.progress - 0.2 * index))
            readonly property real way: due * due * (3 - 2 * due)
            readonly property real swing: Math.sin(Math.PI * way) * (index % 2 ? 1 : -1)

            x: Places.discard.x + way * (Places.stock.x - Places.discard.x) - width / 2
            y: Places.stock.y + 0.16 * height * swing - height / 2
            height: Places.pileCard
            paintedFor: Places.handCard
            rotation: -14 * swing
            visible: due > 0 && due < 1
        }
    }
}
