import QtQuick

// The rounded double frame. It grows around the middle of agMauMau's, which is 128 x 76.
Item {
    id: frame

    x: Math.max(1, 79 - Math.floor(width / 2))
    y: Math.max(Math.min(38, Glass.size - 2 - height), 79 - Math.ceil(height / 2))
    width: 128
    height: 76
    Accessible.role: Accessible.Dialog

    Shield {}

    Picture {
        drawing: ["double_frame", frame.width, frame.height]
    }
}
