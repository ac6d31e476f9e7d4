import QtQuick
import "../glass"

// Text in a row. A screen reader skips it, since the row says it all in one go.
Label {
    y: 2
    Accessible.ignored: true
}
