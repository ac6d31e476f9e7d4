import QtQuick

NumberAnimation {
    duration: 0.65 * Motion.travel
    easing.type: Easing.OutCubic
}
