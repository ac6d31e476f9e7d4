pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "../kit"

// The rows of the page, which scroll. One that is narrower than the page shares its line.
Rectangle {
    id: view

    property bool keyed: false
    property int padding
    property string ground
    readonly property int rim: Math.min(padding, Theme.px(12))
    readonly property real contentHeight: Math.ceil(flow.height) + 2 * rim
    readonly property real furthest: Math.max(0, contentHeight - height)
    // Where each open page was scrolled to, for the way back.
    readonly property var places: ({})
    property string shown

    signal listWanted(PageRow row, Item field)

    function scrollTo(y: real) {
        scroller.cancelFlick();
        scroller.contentY = Math.round(Math.max(0, Math.min(y, furthest)));
    }

    // Tells each row of its neighbours.
    function introduce() {
        const all = Array.from({
            length: repeater.count
        }, (_, i) => repeater.itemAt(i) as PageRow);
        let first = 0;
        all.forEach((row, i) => {
            row.kindAbove = all[i - 1]?.kind ?? "";
            if (row.kind === all[i + 1]?.kind)
                return;
            const run = all.slice(first, i + 1);
            run.forEach(each => each.run = run);
            first = i + 1;
        });
    }

    function revealFocus() {
        flow.forceLayout();
        const row = repeater.itemAt(Pages.focusedRow);
        if (!row)
            return;
        // A little of the neighbours shows too, such as the heading above.
        const around = Math.max(0, Math.min(Theme.px(52), (height - row.height) / 2));
        const top = flow.y + row.y;
        scrollTo(Math.min(top - around, Math.max(scroller.contentY, top + row.height + around - height)));
    }

    function turn() {
        places[shown] = scroller.contentY;
        shown = (repeater.itemAt(0) as PageRow)?.uid.split("/")[0] ?? "";
        introduce();
        flow.forceLayout();
        scrollTo(places[shown] ?? 0);
        if (!(shown in places))
            revealFocus();
    }

    color: ground === "paper" ? Theme.ivory : Qt.alpha(Theme.sheet, 0)
    onFurthestChanged: if (scroller.contentY > furthest)
        scrollTo(furthest)

    // The first page is turned to once its rows are loaded.
    Timer {
        interval: 0
        running: true
        onTriggered: view.turn()
    }

    Connections {
        target: Pages

        function onChanged() {
            view.introduce();
        }

        function onFocusMoved() {
            view.revealFocus();
        }

        function onTurned() {
            view.turn();
        }
    }

    Flickable {
        id: scroller

        objectName: "pageRows"
        anchors.fill: parent
        contentHeight: view.contentHeight
        clip: true
        pixelAligned: true
        interactive: view.furthest > 0
        flickableDirection: Flickable.VerticalFlick
        boundsBehavior: Flickable.StopAtBounds

        Flow {
            id: flow

            x: view.padding
            y: view.rim
            width: view.width - 2 * view.padding

            Repeater {
                id: repeater

                model: Pages.rows

                PageRow {
                    id: row

                    keyed: view.keyed
                    line: flow.width
                    scrolled: scroller.contentY - flow.y
                    room: view.height - 2 * view.rim
                    onListWanted: field => view.listWanted(row, field)
                }
            }
        }
    }

    // The rows fade where more of them follow.
    Rectangle {
        y: parent.height - height
        width: parent.width
        height: Math.min(Theme.px(34), view.furthest - scroller.contentY)

        gradient: Gradient {
            GradientStop {
                position: 0
                color: Qt.alpha(view.color, 0)
            }

            GradientStop {
                position: 1
                color: Qt.alpha(view.color, 0.9)
            }
        }
    }

    Scrollbar {
        objectName: "pageScrollbar"
        x: parent.width - width
        height: parent.height
        visible: view.furthest > 0
        color: view.ground === "paper" ? Theme.ink : Theme.ivory
        share: view.height / view.contentHeight
        place: visible ? scroller.contentY / view.furthest : 0
        onMoved: place => view.scrollTo(place * view.furthest)
    }
}
