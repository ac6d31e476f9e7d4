pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "glass"

// The LCD in its case. Each of its pixels is a whole number of the screen's, on the screen's grid.
Item {
    id: skin

    readonly property real density: Window.window?.devicePixelRatio ?? 1
    readonly property int zoom: Math.max(1, Math.floor(Math.min(width, height) * density / (Glass.size + 8)))
    readonly property real pixel: zoom / density
    readonly property real side: Glass.size * pixel

    function centredIn(length: real): real {
        return Math.round((length - side) / 2 * density) / density;
    }

    Case {
        anchors.fill: parent
        glass: Qt.rect(lcd.x, lcd.y, skin.side, skin.side)
        pixel: skin.pixel
    }

    Lcd {
        id: lcd

        x: skin.centredIn(skin.width)
        y: skin.centredIn(skin.height)
        scale: skin.pixel
        transformOrigin: Item.TopLeft

        Repeater {
            model: App.pixelGrid && skin.zoom > 2 ? 2 : 0

            Picture {
                required property int index

                anchors.fill: parent
                ink: Qt.alpha(Qt.darker(Glass.paper, 1.15), 0.3)
                drawing: ["grid_lines", Glass.size, skin.zoom, index === 0]
            }
        }
    }
}
