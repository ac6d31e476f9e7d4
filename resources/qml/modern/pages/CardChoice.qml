pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../kit"

// A choice among cards: the ranks in a small line, or a rank's four suits and all of them together.
RowFace {
    id: face

    readonly property bool suits: row.key === "suit"
    readonly property int count: row.options.length
    readonly property int place: Math.floor(Math.min(Theme.px(suits ? 104 : 58), inner / (count + (suits ? 0.6 : 0))))
    readonly property int cardHeight: 7 * Math.floor(Math.min(Theme.px(suits ? 84 : 58), 1.3 * place) / 7)

    active: true
    height: line.y + line.height + Theme.px(6) + (row.note ? note.height + Theme.px(6) : 0)
    Accessible.role: Accessible.ComboBox
    Accessible.onIncreaseAction: Pages.step(row.index, 1)
    Accessible.onDecreaseAction: Pages.step(row.index, -1)

    Rectangle {
        x: face.inset
        y: line.y - Theme.px(4)
        width: face.inner
        height: line.height + Theme.px(8)
        visible: face.suits
        radius: Theme.radius
        color: Theme.felt
    }

    Row {
        id: line

        x: Math.round((face.width - width) / 2)
        y: Theme.px(face.suits ? 8 : 3)

        Repeater {
            model: face.count

            Rectangle {
                id: option

                required property int index
                readonly property bool chosen: face.row.current === index
                readonly property bool fan: face.suits && index === 0

                objectName: "option-" + index
                width: Math.floor(face.place * (fan ? 1.6 : 1))
                height: face.cardHeight + Theme.px(face.suits ? 36 : 13)
                radius: Theme.px(8)
                color: chosen ? "#40e6bd63" : tap.containsMouse ? Theme.hover : "transparent"
                border.color: Theme.gold
                border.width: chosen ? Theme.px(2) : 0
                Accessible.role: Accessible.RadioButton
                Accessible.name: face.row.options[index] ?? ""
                Accessible.checkable: true
                Accessible.checked: chosen
                Accessible.onPressAction: tap.tapped()

                Repeater {
                    model: option.fan ? [1, 2, 3, 4].filter(each => face.row.cards[each] !== face.row.cards[0]).concat(0) : [option.index]

                    MarkedCard {
                        required property int index
                        required property int modelData

                        row: face.row
                        place: modelData
                        marked: !option.fan || modelData === 0
                        x: Math.round((option.width - width) / 2 + (option.fan ? (index - 1.5) * 0.36 * width : 0))
                        y: Theme.px(face.suits ? 7 : 5)
                        height: face.cardHeight
                    }
                }

                Label {
                    y: option.height - height - Theme.px(4)
                    width: option.width
                    visible: face.suits
                    text: face.row.options[option.index] ?? ""
                    font.pixelSize: Theme.fontSmall
                    horizontalAlignment: Text.AlignHCenter
                    Accessible.ignored: true
                }

                Tap {
                    id: tap

                    onTapped: Pages.choose(face.row.index, option.index)
                }
            }
        }
    }

    Note {
        id: note

        row: face.row
        x: face.inset
        y: line.y + line.height + Theme.px(10)
        width: face.inner
        visible: face.row.note !== ""
    }
}
