import QtQuick
import MauMau
import "../kit"
import "forms.js" as Forms

// What all rows share: the focus, the hover, the click, and a name for screen readers.
Item {
    id: face

    required property PageRow row
    // Whether there is anything to do here. Text shows the focus only when keys move through it.
    property bool active: row.clickable
    property alias repeats: tap.repeats
    property alias glow: glow
    readonly property alias hovered: tap.containsMouse
    // All that a sheet has to say, such as that there are no games yet, stands in its middle.
    readonly property bool alone: Pages.rows.count === 1 && Forms.of(Pages.name).height > 0
    readonly property int inset: Theme.px(12)
    readonly property real inner: width - 2 * inset

    function press() {
        if (row.clickable)
            Pages.activate(row.index);
        else if (active)
            Pages.focusRow(row.index);
    }

    width: row.span
    Accessible.role: row.clickable ? Accessible.Button : Accessible.StaticText
    Accessible.name: row.spoken
    Accessible.description: row.detail
    Accessible.onPressAction: press()

    Rectangle {
        id: glow

        anchors.fill: parent
        anchors.topMargin: 1
        anchors.bottomMargin: 1
        visible: face.row.focused && (face.active || face.row.keyed && !face.alone) || face.row.clickable && face.hovered
        radius: Theme.radius
        color: tap.pressed ? Theme.line : face.row.clickable && face.hovered ? Theme.hover : "#0cf6efdd"
        border.color: Theme.gold
        border.width: face.row.focused && face.row.keyed ? Theme.px(face.active ? 2 : 1) : 0
    }

    Tap {
        id: tap

        visible: face.active
        cursorShape: face.row.clickable ? Qt.PointingHandCursor : Qt.ArrowCursor
        onTapped: face.press()
    }
}
