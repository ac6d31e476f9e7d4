.pragma library

// How far along a track of that length a move lies. Marked moves keep a mark's width apart.
function placeOf(move, replay, length, markWidth) {
    const exact = each => length * each / Math.max(1, replay.moves);
    const marks = Array.from(replay.marks);
    const index = marks.indexOf(move);
    if (index < 0)
        return exact(move);
    const pushedOn = marks.slice(0, index + 1).map((each, at) => exact(each) + markWidth * (index - at));
    return Math.min(Math.max(...pushedOn), length - markWidth * (marks.length - 1 - index));
}
