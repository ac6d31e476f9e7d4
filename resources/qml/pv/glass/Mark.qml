import QtQuick

// What a special card does: the first of its marks, which are written as "draw 2,wish".
Picture {
    required property string marks

    visible: marks !== ""
    drawing: marks ? ["mark", marks.split(",")[0]] : null
}
