pragma Singleton
import QtQuick
import MauMau

// The LCD's size and its two colours.
QtObject {
    readonly property int size: 160
    readonly property color ink: App.backlight ? "#06282b" : "#1d251f"
    readonly property color paper: App.backlight ? "#7bd5c6" : "#b3bfa3"
}
