import QtQuick

// What the kinds of row are built on.
Item {
    required property PageRow row
    readonly property bool dark: row.dark
    readonly property bool strong: row.tone === "strong"

    width: row.width - 4
}
