import QtQuick
import "../kit"

// A person's portrait above their name, or what can be done about people.
RowFace {
    id: face

    readonly property int columns: Math.max(1, Math.floor(row.line / Theme.px(116)))

    width: Math.floor(row.line / columns)
    height: Theme.px(112)
    Accessible.role: row.kind === "option" ? Accessible.RadioButton : Accessible.Button
    Accessible.checkable: row.kind === "option"
    Accessible.checked: row.checked

    Face {
        x: Math.round((face.width - width) / 2)
        y: Theme.px(8)
        width: Theme.px(62)
        picture: face.row.picture
        icon: picture ? "" : face.row.key === "rename" ? "rename" : "plus"
        marked: face.row.checked
    }

    Label {
        x: Theme.px(4)
        y: Theme.px(73)
        width: face.width - 2 * x
        height: Theme.px(38)
        text: face.row.label
        color: face.row.checked ? Theme.goldLight : face.row.picture ? Theme.ivory : Theme.muted
        font.pixelSize: face.row.picture ? Theme.fontBody : Theme.fontSmall
        wrapMode: face.row.picture ? Text.NoWrap : Text.Wrap
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 11
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignTop
        Accessible.ignored: true
    }
}
