// One of two switches that share a line where there is room.
ToggleRow {
    width: row.narrow ? row.line : Math.floor(row.line / 2)
    rim: 4
}
