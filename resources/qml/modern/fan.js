.pragma library

// How a hand lies in a box. Unless said otherwise, lengths are in card heights.
const ASPECT = 5 / 7;
// What must stay uncovered to the right of and below a card's corner for its index to be read.
const TIGHTEST = 0.2;
const ROW_STEP = 0.42;
// Room at each side for the outer cards to lean into.
const LEAN = 0.08;

// The number of rows that gives the largest cards. `style` holds:
//   tallest   the largest card, in pixels
//   loosest   the widest step from card to card
//   headroom  kept free above, for cards to rise into
//   sag       how far the ends of a single row hang down
//   readable  whether every index must show; if not, one row takes them all
//   flush     whether it lies at the right of the box, and not in its middle
function spread(count, box, style) {
    let best = inRows(1, count, box, style);
    for (let rows = 2; style.readable && rows <= 4; rows++) {
        const other = inRows(rows, count, box, style);
        if (other.height > 1.05 * best.height)
            best = other;
    }
    return best;
}

function inRows(rows, count, box, style) {
    const perRow = Math.max(1, Math.ceil(count / rows));
    const sag = rows === 1 ? style.sag : 0;
    const ends = ASPECT + 2 * LEAN;
    const across = ends + (style.readable ? (perRow - 1) * TIGHTEST : 0);
    const down = 1 + style.headroom + 1.5 * sag + (rows - 1) * ROW_STEP;
    const height = Math.max(1, Math.min(style.tallest, box.width / across, box.height / down));
    const step = Math.min(style.loosest * height, (box.width - ends * height) / Math.max(1, perRow - 1));
    const top = box.y + box.height - (down - style.headroom) * height;
    const width = style.flush ? ends * height + (perRow - 1) * step : box.width;
    return { count, rows, perRow, height, step, top, sag: sag * height, middle: box.x + box.width - width / 2 };
}

// A card's middle and height in pixels, and its angle in degrees.
function pose(fan, index) {
    const row = Math.floor(index / fan.perRow);
    const gaps = Math.max(0, Math.min(fan.perRow, fan.count - row * fan.perRow) - 1);
    const reach = Math.max(1, gaps * fan.step / 2);
    const offset = (index % fan.perRow - gaps / 2) * fan.step;
    const lean = Math.min(Math.atan(2 * fan.sag / reach), 0.45 * gaps * fan.sag / fan.height, 0.3);
    const side = offset / reach;
    return {
        x: fan.middle + offset,
        y: fan.top + (0.5 + row * ROW_STEP) * fan.height + side * side * reach * Math.tan(lean) / 2,
        angle: side * lean * 180 / Math.PI,
        height: fan.height
    };
}
