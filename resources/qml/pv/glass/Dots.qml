import QtQuick

// A dotted rule, or a grey area.
Item {
    id: dots

    width: 1
    height: 1

    Picture {
        drawing: dots.width > 0 && dots.height > 0 ? ["checkers", dots.width, dots.height] : null
    }
}
