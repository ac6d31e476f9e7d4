import QtQuick
import "glass"

// The desk and the case around the glass. The case gives way when the window is tight.
Rectangle {
    id: desk

    required property rect glass
    required property int zoom
    required property real density
    readonly property real pixel: zoom / density
    readonly property real rimX: Math.max(4 * pixel, Math.min(17 * pixel, glass.x - 2 * pixel))
    readonly property real rimY: Math.max(4 * pixel, Math.min(17 * pixel, glass.y - 1.5 * pixel))

    function onGrid(length: real): real {
        return Math.round(length * density) / density;
    }

    color: "#171b1f"

    Rectangle {
        x: desk.glass.x - desk.rimX
        y: desk.glass.y - desk.rimY
        width: desk.glass.width + 2 * desk.rimX
        height: desk.glass.height + 2 * desk.rimY
        radius: Math.min(desk.rimX, desk.rimY) * 0.8
        border.color: "#727c85"
        gradient: Gradient {
            GradientStop {
                position: 0
                color: "#59626b"
            }

            GradientStop {
                position: 1
                color: "#394047"
            }
        }
    }

    // The glass goes on a little beyond its pixels, as on any LCD.
    Rectangle {
        readonly property real rim: 3.25 * desk.pixel

        x: desk.glass.x - rim
        y: desk.glass.y - rim
        width: desk.glass.width + 2 * rim
        height: width
        radius: 2.5 * desk.pixel
        color: Glass.paper
        border.color: "#20252a"
        border.width: Math.max(1, Math.round(desk.pixel))
    }

    Label {
        readonly property real free: desk.rimY - 3.25 * desk.pixel

        x: desk.onGrid(desk.glass.x + (desk.glass.width - width * scale) / 2)
        y: desk.onGrid(desk.glass.y + desk.glass.height + desk.rimY - (free + 7 * scale) / 2)
        visible: free > 10 * scale
        scale: Math.max(1, Math.floor(desk.zoom / 2)) / desk.density
        transformOrigin: Item.TopLeft
        text: "♠  ♥   M A U - M A U   ♣  ♦"
        ink: "#929ca5"
        Accessible.ignored: true
    }
}
