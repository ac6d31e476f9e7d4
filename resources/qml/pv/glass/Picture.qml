import QtQuick

// A one-bit picture. `drawing` is a function's name in pictures/lcd/catalogue.py, then its arguments.
Image {
    property var drawing: null
    property bool inverse: false
    property color ink: inverse ? Glass.paper : Glass.ink
    readonly property color paper: inverse ? Glass.ink : Glass.paper
    // While a layout is being built or taken down, a size may be below nought for a moment.
    readonly property bool drawable: drawing !== null && !drawing.some(argument => typeof argument === "number" && argument < 0)

    // Python keeps the recent ones; Qt's own cache would keep a timer running.
    cache: false
    smooth: false
    source: drawable && drawing ? "image://lcd/" + encodeURIComponent(JSON.stringify([String(ink), String(paper)].concat(drawing))) : ""
}
