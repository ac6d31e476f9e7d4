import QtQuick
import MauMau
import "../kit"

// One option of a choice.
Rectangle {
    id: segment

    required property PageRow row
    property int index
    property int inset: Theme.px(10)
    property alias alignment: label.horizontalAlignment
    readonly property bool chosen: row?.current === index

    signal picked

    objectName: "option-" + index
    radius: Theme.px(7)
    color: chosen ? Theme.gold : tap.containsMouse ? Theme.hover : "transparent"
    Accessible.role: Accessible.RadioButton
    Accessible.name: label.text
    Accessible.checkable: true
    Accessible.checked: chosen
    Accessible.onPressAction: tap.tapped()

    Label {
        id: label

        anchors.fill: parent
        anchors.leftMargin: segment.inset
        anchors.rightMargin: segment.inset
        text: segment.row?.options[segment.index] ?? ""
        color: segment.chosen ? Theme.ink : Theme.ivory
        font.pixelSize: Theme.px(14)
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    Tap {
        id: tap

        onTapped: {
            Pages.choose(segment.row.index, segment.index);
            segment.picked();
        }
    }
}
