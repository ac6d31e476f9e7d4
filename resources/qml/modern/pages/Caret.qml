import QtQuick
import "../kit"

// It does not blink: nothing is drawn while the player thinks.
Rectangle {
    width: Theme.px(2)
    color: Theme.gold
}
