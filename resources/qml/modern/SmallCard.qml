import QtQuick
import MauMau

// A card beside something that it explains. At this size it needs the large indices.
Image {
    required property string face

    width: Math.round(height * 5 / 7)
    source: face ? `image://cards/${App.cardStyle}${/-large$/.test(App.cardStyle) ? "" : "-large"}/${face}` : ""
    sourceSize.height: height
}
