import QtQuick
import "../kit"

// The page on top in this skin's looks, for another skin that cannot draw it.
PageSheet {
    id: sheet

    Binding {
        target: Theme
        property: "unit"
        value: Math.max(Math.min(sheet.width / 1100, sheet.height / 740), Math.min(sheet.width / 700, sheet.height / 1000))
        restoreMode: Binding.RestoreNone
    }
}
