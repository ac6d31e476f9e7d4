import QtQuick
import MauMau

NumberAnimation {
    duration: 0.65 * Game.travelTime
    easing.type: Easing.OutCubic
}
