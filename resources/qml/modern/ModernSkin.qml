import QtQuick
import MauMau
import "kit"

Item {
    id: skin

    readonly property bool logOpen: App.logOpen
    // In a wide window the log takes room from the table; in a narrow one it lies over it.
    property bool logBeside: false

    // In one go and before the table exists, since cards are painted anew for each size.
    function fit() {
        if (!width || !height)
            return;
        Motion.jump();
        const lying = Math.min(width / 1100, height / 740), upright = Math.min(width / 700, height / 1000);
        Theme.unit = Math.max(lying, upright);
        logBeside = logOpen && width - log.width >= Math.max(Theme.px(760), height);
        Places.room = Qt.size(width - (logBeside ? log.width : 0), height);
        table.active = true;
    }

    onWidthChanged: fit()
    onHeightChanged: fit()
    onLogOpenChanged: fit()

    Image {
        anchors.fill: parent
        source: "../../table/cloth.png"
        fillMode: Image.Tile
    }

    Image {
        anchors.fill: table
        source: "../../table/dusk.png"
    }

    Loader {
        id: table

        width: Places.width
        height: Places.height
        active: false
        // A dialog that opens in the middle of a drag puts the card back.
        enabled: !Pages.open

        sourceComponent: Table {}
    }

    Loader {
        id: log

        anchors.top: bar.bottom
        anchors.right: parent.right
        width: Theme.px(270)
        height: (skin.logBeside ? skin.height : Places.prompt.y - Theme.gap) - bar.height
        source: skin.logOpen ? "Log.qml" : ""
    }

    Loader {
        id: bar

        width: skin.width
        height: Places.barHeight
        active: table.active

        sourceComponent: TopBar {}
    }

    Loader {
        anchors.fill: parent
        source: Pages.open ? "pages/PageSheet.qml" : ""
    }
}
