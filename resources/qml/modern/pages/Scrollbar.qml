import QtQuick
import "../kit"

MouseArea {
    id: bar

    // How much of the page is in view, and where, both from 0 to 1.
    property real share
    property real place
    property alias color: thumb.color
    property real grip
    readonly property int rim: Theme.px(6)
    readonly property real travel: height - thumb.height - 2 * rim

    signal moved(real place)

    width: Theme.px(13)
    hoverEnabled: true
    onPressed: mouse => {
        const onThumb = mouse.y >= thumb.y && mouse.y <= thumb.y + thumb.height;
        grip = onThumb ? mouse.y - thumb.y : thumb.height / 2;
        moved((mouse.y - grip - rim) / travel);
    }
    onPositionChanged: mouse => {
        if (pressed)
            moved((mouse.y - grip - rim) / travel);
    }
    Accessible.role: Accessible.ScrollBar
    Accessible.name: qsTr("Scroll bar")

    Rectangle {
        id: thumb

        anchors.horizontalCenter: parent.horizontalCenter
        y: bar.rim + Math.round(bar.place * bar.travel)
        width: Theme.px(5)
        height: Math.max(Theme.px(32), Math.round(bar.share * (bar.height - 2 * bar.rim)))
        radius: width / 2
        opacity: bar.pressed || bar.containsMouse ? 0.7 : 0.35
    }
}
