import QtQuick
import MauMau

// What the program's very first frame does without: the cards need not wait for the fonts.
Loader {
    id: later

    default property alias content: later.sourceComponent

    active: !App.cardsOnly
}
