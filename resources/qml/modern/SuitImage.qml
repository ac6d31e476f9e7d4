import QtQuick
import MauMau

Image {
    required property string suit

    height: width
    source: suit ? "image://cards/" + App.cardStyle + "/suit/" + suit : ""
    sourceSize.width: 8 * Math.ceil(width / 8)
}
