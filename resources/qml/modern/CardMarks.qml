pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "kit"

// What a card does, below its index, where a fan leaves it uncovered. It lies at the card's corner.
Column {
    id: column

    // As a row's role has them: "draw 2,wish"
    required property string marks
    required property real cardHeight
    readonly property int disc: 2 * Math.round(0.085 * cardHeight)

    objectName: "marks"
    x: Math.round(0.018 * cardHeight)
    y: Math.round((/-large/.test(App.cardStyle) ? 0.42 : 0.3) * cardHeight)
    spacing: Math.round(0.012 * cardHeight)

    Repeater {
        model: column.marks ? column.marks.split(",").slice(0, 3) : []

        Mark {
            required property string modelData

            width: column.disc
            mark: modelData
        }
    }
}
