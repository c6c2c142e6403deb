// Where everything lies. Piles flow in bands like words in lines, so the board is tidy whatever is done to it.
// Lengths are the board's own pixels, as in css/pinboard.css.

const CARD = { width: 136, height: 178 };
const SLOT = { width: 150, height: 194 };
const PILE = { side: 9, head: 58, gap: 18 };
const TAG = { widest: 170, height: 26, letter: 7 };
const MARGIN = 12;
const NARROWEST = 4;
const LETTERS_OVER_A_CARD = 7;
const DEEPEST_BAND = 3;
// How much better another shape must be before cards are moved for it.
const WORTH_MOVING = 1.12;

const pileWidth = (columns) => columns * SLOT.width + 2 * PILE.side;

/** As many of these piles as fit across in this many rows. A timeline is one row, if it can be. */
function band(piles, rows, columns) {
  const members = [];
  let room = pileWidth(columns) + 2 * (2 * PILE.side + PILE.gap);
  for (const pile of piles) {
    const wanted = Math.ceil(pile.items.length / (pile.timeline ? 1 : rows));
    const across = Math.min(columns, Math.max(wanted, pile.name.length > LETTERS_OVER_A_CARD ? 2 : 1));
    if (pileWidth(across) > room || across * rows < pile.items.length) break;
    members.push({ pile, across });
    room -= pileWidth(across) + PILE.gap;
  }
  const filled = members.reduce((sum, { pile }) => sum + Math.max(1, pile.items.length), 0);
  return { members, rows, fullness: filled / rows };
}

function bands(piles, columns) {
  if (!piles.length) return [];
  const fewest = Math.max(1, Math.ceil(piles[0].items.length / columns));
  let best = band(piles, fewest, columns);
  for (let rows = fewest + 1; rows <= DEEPEST_BAND; rows++) {
    const deeper = band(piles, rows, columns);
    if (deeper.fullness > best.fullness * WORTH_MOVING) best = deeper;
  }
  return [best, ...bands(piles.slice(best.members.length), columns)];
}

const bandWidth = ({ members }) =>
  members.reduce((sum, { across }) => sum + pileWidth(across) + PILE.gap, -PILE.gap);

/** `piles` are `{id, name, timeline, items}`. Gives a box for the id of each pile and item. */
function arrange(piles, columns, leastWidth = 0) {
  const all = bands(piles, columns);
  const width = Math.max(pileWidth(NARROWEST), leastWidth - 2 * MARGIN, ...all.map(bandWidth));
  const boxes = new Map();
  let y = MARGIN;
  for (const one of all) {
    const height = PILE.head + one.rows * SLOT.height;
    const spare = (width - bandWidth(one)) / one.members.length;
    let x = MARGIN;
    for (const { pile, across: needed } of one.members) {
      const box = { x, y, width: pileWidth(needed) + spare, height };
      const across = Math.max(1, Math.min(pile.items.length, needed));
      const left = x + (box.width - across * SLOT.width + SLOT.width - CARD.width) / 2;
      boxes.set(pile.id, box);
      pile.items.forEach((id, place) => {
        const [column, row] = [place % across, Math.floor(place / across)];
        boxes.set(id, { x: left + column * SLOT.width, y: y + PILE.head + row * SLOT.height, ...CARD });
      });
      x += box.width + PILE.gap;
    }
    y += height + PILE.gap;
  }
  return { boxes, columns, width: width + 2 * MARGIN, height: Math.max(y - PILE.gap, SLOT.height) + MARGIN };
}

/**
 * The layout that shows the cards largest on a screen of this `aspect`, or one as wide as `last` if that
 * will do. Its piles are then widened to fill the board's `share` of that screen's width.
 */
export function layOut(piles, aspect, share, last) {
  const size = (one) => Math.min(aspect / one.width, 1 / one.height);
  const slots = piles.reduce((sum, { items }) => sum + items.length + 1, 0);
  let best = arrange(piles, NARROWEST);
  for (let columns = NARROWEST + 1; columns <= 3 * Math.sqrt(slots); columns++) {
    const wider = arrange(piles, columns);
    if (size(wider) > size(best)) best = wider;
  }
  const steady = last && arrange(piles, last.columns);
  const { columns, height } = steady && size(steady) * WORTH_MOVING > size(best) ? steady : best;
  return arrange(piles, columns, height * aspect * share);
}

export const tackOf = (box) => ({ x: box.x + box.width / 2, y: box.y });

export const tackBox = (box) => ({ x: tackOf(box).x - 10, y: box.y - 10, width: 20, height: 20, weight: 3 });

/** A thread hangs a little. `apart` lowers it further, beneath another between the same two cards. */
export function hanging(from, to, apart = 0) {
  const sag = (from.y === to.y ? 14 : Math.min(70, Math.abs(to.x - from.x) * 0.16)) + apart * 30;
  const path = `M${from.x} ${from.y}Q${(from.x + to.x) / 2} ${(from.y + to.y) / 2 + sag} ${to.x} ${to.y}`;
  const pointAlong = (part) => ({
    x: from.x + (to.x - from.x) * part,
    y: from.y + (to.y - from.y) * part + 2 * part * (1 - part) * sag,
  });
  return { path, pointAlong };
}

function overlap(one, other) {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return across > 0 && down > 0 ? across * down : 0;
}

/** The box, on the thread or resting on it, in which a tag with so many letters hides least. */
export function tagBox(thread, letters, obstacles) {
  const [width, height] = [Math.min(TAG.widest, 30 + letters * TAG.letter), TAG.height];
  let best = { cost: Infinity };
  for (let step = 3; step <= 21; step += 1.5) {
    for (const rise of [height / 2, height]) {
      const { x, y } = thread.pointAlong(step / 24);
      const box = { x: x - width / 2, y: y - rise, width, height };
      const hidden = obstacles.reduce((sum, one) => sum + overlap(box, one) * (one.weight ?? 1), 0);
      const cost = hidden + Math.abs(step - 12) * 12 + rise;
      if (cost < best.cost) best = { ...box, cost };
    }
  }
  return { ...best, weight: 4 };
}

/** Where a pile's name is, near enough. */
export function nameBox(box, name) {
  const width = 50 + name.length * 12;
  return { x: box.x + (box.width - width) / 2, y: box.y, width, height: 36, weight: 2 };
}

export function isOver({ x, y }, box) {
  const edge = PILE.gap / 2;
  return (
    x >= box.x - edge && x <= box.x + box.width + edge && y >= box.y - edge && y <= box.y + box.height + edge
  );
}

/** Whether a point comes before a card, as one reads. */
export function isBefore({ x, y }, box, isFirstRow) {
  if (y < box.y - (SLOT.height - CARD.height) && !isFirstRow) return true;
  return y <= box.y + SLOT.height && x < box.x + box.width / 2;
}
