pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../kit"

// The options of a choice, dropped from its field. Many short ones, such as ranks, form a grid.
Item {
    id: list

    required property PageRow row
    required property Item field
    readonly property int margin: Theme.px(12)
    readonly property int rim: Theme.px(6)
    readonly property int count: row?.options.length ?? 0
    property rect from
    property real widest

    signal done

    function reveal() {
        grid.positionViewAtIndex(row.current, GridView.Contain);
    }

    objectName: "choiceList"
    Component.onCompleted: {
        from = field.mapToItem(null, 0, 0, field.width, field.height);
        widest = Math.max(...row.options.map(option => metrics.advanceWidth(option))) + Theme.px(30);
        forceActiveFocus();
        reveal();
    }
    Keys.onPressed: event => {
        event.accepted = [Qt.Key_Up, Qt.Key_Down, Qt.Key_Escape, Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space].includes(event.key);
        if (event.key === Qt.Key_Up || event.key === Qt.Key_Down) {
            Pages.choose(row.index, row.current + (event.key === Qt.Key_Up ? -grid.columns : grid.columns));
            reveal();
        } else if (event.accepted) {
            done();
        }
    }

    Connections {
        target: Pages

        function onTurned() {
            list.done();
        }

        function onFocusMoved() {
            list.done();
        }
    }

    Connections {
        target: list.Window.window

        function onWidthChanged() {
            list.done();
        }

        function onHeightChanged() {
            list.done();
        }
    }

    FontMetrics {
        id: metrics

        font.pixelSize: Theme.px(14)
    }

    Tap {
        cursorShape: Qt.ArrowCursor
        onTapped: list.done()
        onWheel: wheel => wheel.accepted = true
    }

    Panel {
        readonly property real below: list.from.bottom + Theme.px(4)
        readonly property real above: list.from.top - Theme.px(4) - height

        x: Math.round(Math.max(list.margin, list.from.right - width))
        y: Math.round(below + height <= list.height - list.margin ? below : above >= list.margin ? above : list.height - list.margin - height)
        width: grid.columns * grid.cellWidth + 2 * list.rim
        height: Math.min(Math.ceil(list.count / grid.columns) * grid.cellHeight + 2 * list.rim, list.height - 2 * list.margin)
        radius: Theme.px(12)
        color: Theme.raised

        GridView {
            id: grid

            readonly property int columns: list.count > 8 && list.widest < Theme.px(130) ? 3 : 1

            anchors.fill: parent
            anchors.margins: list.rim
            cellWidth: Math.floor(Math.min(Math.max(list.widest, (list.from.width - 2 * list.rim) / columns), Theme.px(480)))
            cellHeight: Theme.px(36)
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            model: list.count

            delegate: Segment {
                required index

                row: list.row
                width: grid.cellWidth
                height: grid.cellHeight
                alignment: grid.columns > 1 ? Text.AlignHCenter : Text.AlignLeft
                onPicked: list.done()
            }
        }
    }
}
