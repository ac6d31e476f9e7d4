pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "kit"

Choice {
    id: choice

    objectName: "rankChoice"
    count: Array.from(Game.naming.ranks).length
    least: Theme.px(46)
    most: Theme.px(66)

    Repeater {
        model: choice.count

        ChoiceTile {
            id: tile

            required property int index
            readonly property string rank: Game.naming.ranks[index] ?? ""

            objectName: `rank-${rank || "none"}`
            width: choice.tileWidth
            height: Math.min(choice.tileHeight, 1.3 * width)
            name: Game.naming.rankNames[index] ?? ""
            held: Game.naming.rankCounts[index] ?? 0
            focused: Game.naming.focusedRank === rank
            onChosen: Game.nameRank(rank)

            Label {
                anchors.fill: parent
                anchors.margins: Theme.px(2)
                horizontalAlignment: Text.AlignHCenter
                text: Game.naming.rankLetters[tile.index] || tile.name
                color: Theme.ink
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.px(10)
                font.pixelSize: tile.rank ? Theme.px(24) : Theme.fontSmall
                font.weight: tile.rank ? Font.Bold : Font.Normal
                Accessible.ignored: true
            }
        }
    }
}
