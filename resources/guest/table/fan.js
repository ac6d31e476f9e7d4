// Where the cards of a hand lie: fanned in one row, or in as many as a fingertip needs.

// In card widths
const HEIGHT_SEEN = 1.3; // of the lowest row, whose foot may leave the screen
const ROW_STEP = 0.72;
const HEADROOM = 0.24; // for a raised card
const WIDEST_STEP = 0.64;
const INDEX = 0.33;
const ROW_GAIN = 1.15; // another row has to make the cards this much larger
// In pixels
const MARGIN = 10;
const LEAST_STEP = 25;
const LEAST_WIDTH = 52;

/**
 * @typedef {object} Place The strip of a card that no other covers, which takes its taps.
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {number} lean from -1 at the fan's left end to 1 at its right
 */

/** @param {number} count @param {number} width @param {number} height */
export function fanOut(count, width, height) {
  const room = width - 2 * MARGIN;
  const shape = bestShape(count, room, height);
  const { card, step, perRow, rows } = shape;
  const top = Math.max(HEADROOM * card, height - (HEIGHT_SEEN + (rows - 1) * ROW_STEP) * card);
  const places = Array.from({ length: count }, (_, index) => {
    const [row, column] = [Math.floor(index / perRow), index % perRow];
    const inRow = Math.min(perRow, count - row * perRow);
    return {
      x: (width - card - (inRow - 1) * step) / 2 + column * step,
      y: top + row * ROW_STEP * card,
      width: column === inRow - 1 ? card : step,
      height: (row === rows - 1 ? HEIGHT_SEEN : ROW_STEP) * card,
      lean: rows === 1 ? (2 * column - inRow + 1) / Math.max(inRow - 1, 6) : 0,
    };
  });
  return { card, places, scrolls: shape.scrolls };
}

/** @param {number} count @param {number} room @param {number} height */
function bestShape(count, room, height) {
  let shape = inRows(1, count, room, height);
  for (let rows = 2; rows <= count; rows++) {
    const next = inRows(rows, count, room, height);
    if (shape.step >= LEAST_STEP && next.card <= ROW_GAIN * shape.card) break;
    shape = next;
  }
  return shape;
}

/** @param {number} rows @param {number} count @param {number} room @param {number} height */
function inRows(rows, count, room, height) {
  const perRow = Math.ceil(count / rows);
  const byHeight = height / (HEADROOM + HEIGHT_SEEN + (rows - 1) * ROW_STEP);
  const byWidth = room / (1 + Math.max(perRow - 1, 5) * INDEX);
  const card = Math.max(LEAST_WIDTH, Math.min(byHeight, byWidth));
  const step = Math.min(WIDEST_STEP * card, (room - card) / Math.max(perRow - 1, 1));
  return { rows: Math.ceil(count / perRow), perRow, card, step, scrolls: byHeight < LEAST_WIDTH };
}
