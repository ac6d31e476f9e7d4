import QtQuick

// Text in the pixel font, as large as it needs to be. Each limit is off while it is 0.
Picture {
    property string text
    property int room: 0
    property int firstRoom: 0
    property int mostLines: 0
    property bool bold: false
    property bool centred: false
    property int pitch: 10
    // No address can hold half a surrogate pair, and the font has no letter that needs a whole one.
    readonly property string letters: text.replace(/[\ud800-\udbff][\udc00-\udfff]|[\ud800-\udfff]/g, "□")

    drawing: letters ? ["text", letters, room, firstRoom, mostLines, bold, centred, pitch] : null
    Accessible.role: Accessible.StaticText
    Accessible.name: text
    Accessible.ignored: !text
}
