import QtQuick
import "../kit"

// What a move of the replay did. Its height is fixed, so that the cards beneath stay in place.
RowFace {
    id: face

    height: Theme.px(row.narrow ? 62 : 46)

    Label {
        x: face.inset
        width: face.inner
        height: parent.height
        text: face.row.label
        color: Theme.goldLight
        wrapMode: Text.Wrap
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.px(11)
        Accessible.ignored: true
    }
}
