import QtQuick

RowBody {
    id: body

    // A replay's story keeps room for two lines, so that the cards beneath it stay in place.
    height: Math.max(prose.height, row.key === "story" ? 22 : 0)

    Prose {
        id: prose

        width: body.width
        text: body.row.label
        bold: body.strong
        inverse: body.dark
        serious: body.row.serious && !body.row.note
    }
}
