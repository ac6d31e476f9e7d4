import QtQuick

RowBody {
    id: body

    height: prose.height

    Prose {
        id: prose

        width: body.width
        text: body.row.label
        bold: body.strong
        inverse: body.dark
        serious: body.row.serious && !body.row.note
    }
}
