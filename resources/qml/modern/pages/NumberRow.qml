import QtQuick
import MauMau
import "../kit"

// Steps, or digits typed while it has the focus. Each digit counts at once, so none can be lost.
CaptionedRow {
    id: face

    property string typed
    readonly property int current: row.current
    readonly property bool typing: typed !== ""
    readonly property bool outOfRange: typing && Number(typed) !== row.current

    function type(digits: string) {
        if (digits)
            Pages.choose(row.index, Number(digits));
        typed = digits;
    }

    function step(steps: int) {
        typed = "";
        Pages.step(row.index, steps);
    }

    active: true
    controlWidth: 2 * controlHeight + Math.max(Theme.px(68), Math.ceil(shown.implicitWidth) + Theme.px(20))
    onCurrentChanged: typed = ""
    Accessible.role: Accessible.SpinBox
    Accessible.onIncreaseAction: step(1)
    Accessible.onDecreaseAction: step(-1)

    // The page announces the row, so a screen reader must find nothing to say about this focus.
    KeyFocus {
        parent: face.parent
        row: face.row
        onActiveFocusChanged: face.typed = ""
        Accessible.role: Accessible.Client
        Keys.onPressed: event => {
            if (/^[0-9]$/.test(event.text)) {
                event.accepted = true;
                face.type(face.typed.length < String(face.row.most).length ? face.typed + event.text : event.text);
            } else if (event.key === Qt.Key_Backspace) {
                event.accepted = true;
                face.type((face.typed || String(face.row.current)).slice(0, -1));
            } else if (event.key !== Qt.Key_Shift) {
                event.accepted = face.typing && [Qt.Key_Return, Qt.Key_Enter, Qt.Key_Escape].includes(event.key);
                face.typed = "";
            }
        }
    }

    Well {
        border.color: face.outOfRange ? Theme.error : face.typing ? Theme.gold : "#364b40"

        Rectangle {
            anchors.right: parent.left
            anchors.rightMargin: Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            width: range.width + Theme.px(16)
            height: range.height + Theme.px(10)
            visible: face.outOfRange
            radius: Theme.radiusSmall
            color: Theme.ivory

            Label {
                id: range

                objectName: "range"
                anchors.centerIn: parent
                text: qsTr("From %1 to %2").arg(face.row.least).arg(face.row.most)
                color: Theme.ink
                font.pixelSize: Theme.fontSmall
            }
        }

        StepButton {
            objectName: "less"
            width: parent.height
            icon: "minus"
            text: qsTr("Less")
            idle: face.row.current <= face.row.least
            onClicked: face.step(-1)
        }

        // Looks like selected text, which typing replaces.
        Rectangle {
            anchors.fill: shown
            anchors.margins: -Theme.px(3)
            visible: face.row.focused && !face.typing
            radius: Theme.px(4)
            color: "#38e6bd63"
        }

        Label {
            id: shown

            objectName: "field"
            anchors.centerIn: parent
            text: face.typed || face.row.value
            color: face.outOfRange ? Theme.error : Theme.ivory
            Accessible.ignored: true

            Caret {
                x: parent.width + 1
                height: parent.height
                visible: face.typing
            }
        }

        StepButton {
            objectName: "more"
            anchors.right: parent.right
            width: parent.height
            icon: "plus"
            text: qsTr("More")
            idle: face.row.current >= face.row.most
            onClicked: face.step(1)
        }
    }
}
