pragma ComponentBehavior: Bound
import QtQuick
import "../glass"

// Cuts off what scrolls past its two ends, and needs two free pixels beyond each. A plain `clip`
// would split pixels: under desktop scaling, the software renderer rounds it to the window's units.
Item {
    id: port

    default property alias content: inside.data
    property bool sideways: false

    Item {
        x: -1
        y: -1
        width: port.width + 2
        height: port.height + 2
        clip: true

        Item {
            id: inside

            x: 1
            y: 1
            width: port.width
            height: port.height
        }
    }

    Repeater {
        model: 2

        Rectangle {
            required property int index

            x: !port.sideways ? 0 : index ? port.width : -2
            y: port.sideways ? 0 : index ? port.height : -2
            width: port.sideways ? 2 : port.width
            height: port.sideways ? port.height : 2
            color: Glass.paper
        }
    }
}
