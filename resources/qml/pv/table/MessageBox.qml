import QtQuick
import "../glass"

// Words that are too long for the player line, in the free band above the piles. If need be they
// begin in that line, and leave their last sentence to the footnote. Only words too long even for
// that make the box grow over the backs.
Item {
    id: box

    required property string text
    required property rect band
    property string opening
    property string rest
    property string closing
    readonly property rect widest: Qt.rect(2, 28, 156, 31)
    property rect space
    readonly property int bottomY: y + height

    function fits(words: string, area: rect): bool {
        ruler.room = area.width - 6;
        ruler.text = words;
        return ruler.height + 3 <= area.height;
    }

    // Whether the player line and the band hold these words between them.
    function share(sentences: string): bool {
        const words = sentences.split(" "), line = Qt.rect(0, 0, 159, 12);
        let count = 0;
        if (!fits(sentences, band)) {
            while (count < words.length - 1 && fits(words.slice(0, count + 1).join(" "), line))
                count++;
        }
        // A sentence that ends in the line makes the better break.
        const stop = words.slice(0, count).map(word => word.endsWith(".")).lastIndexOf(true) + 1;
        if (stop && fits(words.slice(stop).join(" "), band))
            count = stop;
        opening = words.slice(0, count).join(" ");
        rest = words.slice(count).join(" ");
        return fits(rest, band);
    }

    function lay(): void {
        const stop = [". ", ": ", ", "].map(mark => text.lastIndexOf(mark) + 1).find(Boolean) ?? 0;
        const last = text.slice(stop + 1);
        const parted = !share(text) && stop > 0 && fits(last, Qt.rect(0, 0, 160, 21)) && share(text.slice(0, stop));
        closing = parted ? last : "";
        space = parted || share(text) ? band : widest;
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
