pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../kit"

// One of a row's cards, in the row's deck, with the marks of what it does.
Image {
    id: picture

    required property PageRow row
    property int place: 0
    readonly property string code: row?.cards[place] ?? ""
    property bool marked: true
    readonly property string marks: marked ? row?.marks[place] ?? "" : ""
    readonly property string style: String(App.cardStyle).replace(/^\w+/, row?.deck || "french").replace(/-large$/, "")
    // Where cards overlap, only their left edge shows.
    property bool overlapped: false
    readonly property int disc: 2 * Math.round(0.16 * height)

    width: Math.round(height * 5 / 7)
    source: height > 0 && code ? `image://cards/${style}${height < 84 || /-large$/.test(App.cardStyle) ? "-large" : ""}/${code}` : ""
    sourceSize: Qt.size(width, height)

    Rectangle {
        anchors.fill: parent
        z: -1
        radius: 0.08 * width
        color: "#66000000"
    }

    Row {
        x: picture.overlapped ? 0 : Math.round((parent.width - width) / 2)
        y: Math.round(parent.height - 0.8 * picture.disc)
        spacing: -Math.round(0.15 * picture.disc)

        Repeater {
            model: picture.marks ? picture.marks.split(",").slice(0, picture.overlapped ? 1 : 3) : []

            Mark {
                required property string modelData

                y: picture.disc - height
                width: picture.disc
                mark: modelData
            }
        }
    }
}
