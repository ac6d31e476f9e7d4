import QtQuick
import MauMau
import "../modern/kit" as Modern
import "../pv/glass" as Pv

// The skin's colours, under the names that Qt's own file picker knows them by.
Palette {
    id: colours

    readonly property bool onLcd: App.skin === "pv"
    readonly property color ground: onLcd ? Pv.Glass.paper : Modern.Theme.sheet
    readonly property color raised: onLcd ? Pv.Glass.paper : Modern.Theme.raised
    readonly property color sunken: onLcd ? Qt.lighter(Pv.Glass.paper, 1.1) : Modern.Theme.sunken
    readonly property color ink: onLcd ? Pv.Glass.ink : Modern.Theme.ivory
    readonly property color faint: Qt.tint(ground, Qt.alpha(ink, 0.45))

    window: ground
    light: ground
    midlight: raised
    button: raised
    base: sunken
    alternateBase: sunken
    mid: faint
    dark: faint
    shadow: "black"
    windowText: ink
    text: ink
    buttonText: ink
    brightText: ink
    placeholderText: faint
    accent: highlight
    highlight: onLcd ? Pv.Glass.ink : Modern.Theme.gold
    highlightedText: onLcd ? Pv.Glass.paper : Modern.Theme.ink
    disabled.buttonText: colours.faint
    disabled.text: colours.faint
}
