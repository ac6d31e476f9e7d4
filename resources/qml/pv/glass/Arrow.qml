import QtQuick

// A small arrow that repeats while it is held, and is hollow where it leads nowhere.
Picture {
    id: arrow

    required property string towards
    required property bool usable
    property alias repeatTime: tap.repeatTime

    signal pressed

    enabled: usable
    drawing: ["sprite", usable ? towards : towards + "Hollow"]
    Accessible.role: Accessible.Button
    Accessible.onPressAction: pressed()

    Tap {
        id: tap

        anchors.margins: -2
        repeats: true
        onTapped: arrow.pressed()
    }
}
