import QtQuick

// A person is the cat of the cards' backs; each computer is the animal that its seat is named for.
Image {
    required property int seat
    required property bool person

    height: width
    source: `image://drawings/portraits/${person ? "cat" : ["hare", "fox", "owl", "badger", "hedgehog", "bear"][seat]}`
    sourceSize.width: width
}
