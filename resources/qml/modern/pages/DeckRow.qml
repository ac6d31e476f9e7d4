pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../kit"

// The choice of deck, under a few cards as the settings make them look.
Column {
    id: deck

    required property PageRow row

    Item {
        width: deck.row.line
        height: Theme.px(140)

        Rectangle {
            anchors.fill: parent
            anchors.margins: Theme.px(4)
            anchors.leftMargin: Theme.px(12)
            anchors.rightMargin: Theme.px(12)
            radius: Theme.radius
            color: Theme.felt
        }

        Row {
            objectName: "deckPreview"
            anchors.centerIn: parent
            spacing: Theme.px(deck.row.narrow ? 4 : 10)

            Repeater {
                model: ["7D", "JC", "QH", "KS", "AH", App.cardBack]

                CardPicture {
                    required property string modelData

                    card: modelData
                    height: Theme.px(deck.row.narrow ? 100 : 112)
                    small: false
                }
            }
        }
    }

    ChoiceRow {
        row: deck.row
    }
}
