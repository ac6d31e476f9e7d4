import QtQuick

// Without a picture, a person is the cat of the cards' backs, and a computer the animal that its
// seat is named for.
Image {
    required property int seat
    property bool person
    property string picture
    property string mood: "calm"

    height: width
    source: `image://drawings/portraits/${picture || (person ? "cat" : ["hare", "fox", "owl", "badger", "hedgehog", "bear"][seat])}/${mood}`
    sourceSize.width: width
}
