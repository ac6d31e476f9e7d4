pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../glass"

// A page's buttons, flush right. Those that find no room go on a further line.
Item {
    id: bar

    property int buttonHeight: 13
    property list<PushButton> buttons
    // Buttons that would not fit across the LCD move closer together first.
    readonly property int gap: buttons.reduce((sum, button) => sum + (button?.textWidth ?? 0) + 9, 0) > 150 ? 1 : 2
    readonly property int oneLineWidth: buttons.reduce((sum, button) => sum + (button?.width ?? 0) + gap, -gap)
    readonly property list<point> places: {
        const found = [];
        let right = width, line = 0;
        for (const button of Array.from(buttons).reverse()) {
            const needed = button?.width ?? 0;
            if (needed > right && found.length) {
                right = width;
                line++;
            }
            found.unshift(Qt.point(right - needed, line));
            right -= needed + gap;
        }
        return found;
    }

    function collect(): void {
        buttons = Array.from({
            length: repeater.count
        }, (_, index) => repeater.itemAt(index)).filter(Boolean);
    }

    height: places.length ? (places[0].y + 1) * (buttonHeight + gap) - gap : 0
    Component.onCompleted: collect()

    Connections {
        target: Pages

        function onChanged() {
            bar.collect();
        }
    }

    Repeater {
        id: repeater

        model: Pages.buttons

        PushButton {
            required property int index
            required property string key
            required property string label
            required property bool usable
            required property bool primary
            readonly property point place: bar.places[index] ?? Qt.point(0, 0)

            objectName: "button-" + key
            x: place.x
            y: bar.height - height - place.y * (height + bar.gap)
            height: bar.buttonHeight
            padding: bar.gap
            enabled: usable
            text: label
            marked: Pages.focusedButton === index
            Accessible.defaultButton: primary
            onPressed: Pages.press(index)
        }
    }
}
