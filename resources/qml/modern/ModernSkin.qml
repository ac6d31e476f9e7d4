import QtQuick
import MauMau
import "kit"

Item {
    id: skin

    // In a wide window the log takes room from the table; in a narrow one it lies over it.
    readonly property bool logBeside: App.logOpen && width - log.width >= Math.max(Theme.px(760), height)

    Binding {
        target: Theme
        property: "unit"
        value: Math.max(Math.min(skin.width / 1100, skin.height / 740), Math.min(skin.width / 700, skin.height / 1000))
        restoreMode: Binding.RestoreNone
    }

    Image {
        anchors.fill: parent
        source: "../../table/cloth.png"
        fillMode: Image.Tile
    }

    Image {
        anchors.fill: parent
        source: "../../table/dusk.png"
    }

    Table {
        id: table

        width: skin.width - (skin.logBeside ? log.width : 0)
        height: skin.height
        barHeight: bar.height
        Accessible.ignored: Pages.open
    }

    Loader {
        id: log

        anchors.top: bar.bottom
        anchors.right: parent.right
        width: Theme.px(270)
        height: (skin.logBeside ? skin.height : 0.56 * skin.height) - bar.height
        source: App.logOpen ? "Log.qml" : ""
    }

    TopBar {
        id: bar

        middle: table.width / 2
        width: skin.width
    }

    Loader {
        anchors.fill: parent
        source: Pages.open ? "pages/PageSheet.qml" : ""
    }
}
