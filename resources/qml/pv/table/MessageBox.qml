import QtQuick
import "../glass"

// Words that are too long for the player line, in the free band above the piles. If need be, whole
// sentences go to that line and to the footnote. Only words too long even for that make the box
// grow over the table.
Item {
    id: box

    required property string text
    required property rect band
    property string opening
    property string rest
    property string closing
    property rect space
    readonly property int bottomY: y + height

    function fits(words: string, area: rect): bool {
        ruler.room = area.width - 6;
        ruler.text = words;
        return ruler.height + 3 <= area.height;
    }

    // Shares out whole sentences: so many to the player line, and so many to the footnote.
    function share(sentences: var, first: int, last: int): bool {
        const end = sentences.length - last;
        opening = sentences.slice(0, first).join(" ");
        rest = sentences.slice(first, end).join(" ");
        closing = sentences.slice(end).join(" ");
        return fits(opening, Qt.rect(0, 0, 159, 12)) && fits(rest, band) && fits(closing, Qt.rect(0, 0, 160, 21));
    }

    function lay(): void {
        const sentences = text.replace(/([^\d][.!?]) /g, "$1\n").split("\n");
        const ways = [[0, 0], [1, 0], [0, 1], [1, 1], [0, 2], [1, 2]].filter(way => way[0] + way[1] < sentences.length);
        const shared = ways.some(way => share(sentences, way[0], way[1]));
        if (!shared)
            share(sentences, 0, 0);
        space = shared ? band : Qt.rect(2, band.y, 156, band.height);
    }

    x: Math.floor((Glass.size - width) / 2)
    y: space.y + Math.max(0, Math.floor((space.height - height) / 2))
    width: label.width + 6
    height: label.height + 3
    visible: text !== ""
    Accessible.role: Accessible.StaticText
    Accessible.name: text
    onTextChanged: lay()
    onBandChanged: lay()

    Picture {
        drawing: ["box", box.width, box.height]
    }

    Label {
        id: ruler

        visible: false
        tight: true
    }

    Label {
        id: label

        x: 3
        y: 2
        room: box.space.width - 6
        tight: true
        text: box.rest
        Accessible.ignored: true
    }
}
