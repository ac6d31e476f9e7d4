import QtQuick

// Gathers a wheel's notches and a touchpad's crumbs into whole steps, forward being positive.
WheelHandler {
    property int stepsPerNotch: 1
    property real gathered: 0

    signal stepped(int steps)

    acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
    target: null
    onWheel: event => {
        gathered -= event.angleDelta.y * stepsPerNotch / 120;
        const steps = Math.trunc(gathered);
        gathered -= steps;
        if (steps)
            stepped(steps);
    }
}
