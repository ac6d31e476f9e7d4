import QtQuick
import MauMau

// What a skin is told of a row of a page: the fields of ShownRow in pages/shown_rows.py.
Item {
    required property int index
    required property string uid
    required property string key
    required property string kind
    required property string label
    required property string detail
    required property string note
    required property string tone
    required property string value
    required property string picture
    required property bool checked
    required property list<string> options
    required property int current
    required property int least
    required property int most
    required property list<string> cells
    required property list<string> cards
    required property list<string> marks
    required property string deck
    required property string flag
    required property list<string> faces
    required property var series
    required property bool clickable
    required property bool resettable
    required property string spoken
    readonly property bool focused: Pages.focusedRow === index
}
