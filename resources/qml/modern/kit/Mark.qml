import QtQuick

// One thing that a card does, on a disc.
Item {
    id: root

    // "skip", or with the cards to be drawn: "draw 2"
    required property string mark
    readonly property string sign: mark.split(" ")[0]
    readonly property string cards: mark.split(" ")[1] ?? ""
    // A debt is told by its number alone; the other kinds of drawing need their sign as well.
    readonly property bool numberOnly: sign === "draw"

    height: cards && !numberOnly ? Math.round(1.62 * width) : width

    Rectangle {
        anchors.fill: parent
        visible: root.cards !== ""
        radius: width / 2
        color: "#c8142f"
        border.color: "#fffdf8"
        border.width: root.width / 30
    }

    Image {
        anchors.horizontalCenter: parent.horizontalCenter
        y: (root.width - width) / 2
        width: root.cards ? Math.round(0.74 * root.width) : root.width
        height: width
        source: root.numberOnly ? "" : `image://drawings/marks/${root.sign}${root.cards ? "/ffffff" : ""}`
        // In steps, since each size is painted anew.
        sourceSize.width: 16 * Math.ceil(1.3 * width / 16)
    }

    Label {
        y: root.height - height
        width: root.width
        height: root.width
        horizontalAlignment: Text.AlignHCenter
        elide: Text.ElideNone
        text: root.cards ? `+${root.cards}` : ""
        color: "white"
        font.pixelSize: Math.max(1, root.width * (root.cards.length > 1 ? 0.42 : 0.56))
        font.weight: Font.Bold
        font.letterSpacing: -root.width / 25
        Accessible.ignored: true
    }
}
