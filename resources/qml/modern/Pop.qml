import QtQuick
import MauMau

// As `Pop on scale {}`: lets something spring up when it is made.
NumberAnimation {
    from: 0.5
    to: 1
    duration: App.reducedMotion ? 0 : 0.8 * Game.travelTime
    easing.type: Easing.OutBack
}
