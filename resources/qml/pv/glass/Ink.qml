import QtQuick

// A rule, or a dark area.
Rectangle {
    width: 1
    height: 1
    color: Glass.ink
}
