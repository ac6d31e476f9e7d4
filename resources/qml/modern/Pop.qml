import QtQuick

// As `Pop on scale {}`: lets something spring up when it is made.
NumberAnimation {
    from: 0.5
    to: 1
    duration: 0.8 * Motion.travel
    easing.type: Easing.OutBack
}
