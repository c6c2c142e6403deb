// Fits each card's contents to its 90 by 120 mm, by measuring them in the browser that will print them.

const MILLIMETRE = 96 / 25.4;
// Kept free, in case the printer's rounding differs from the screen's.
const SLACK = 0.6 * MILLIMETRE;

// In order of preference: the type size in points, and how tall the picture must be able to be, in millimetres.
// With `beside`, the text runs round a picture of that height.
const SETTINGS = [
  { size: 10.5, picture: 46 },
  { size: 9.5, picture: 40 },
  { size: 9, picture: 34 },
  { size: 8.5, picture: 28 },
  { size: 8, picture: 24 },
  { size: 8.5, picture: 22, beside: true },
  { size: 8, picture: 20, beside: true },
  { size: 7.5, picture: 20, beside: true },
  { size: 7, picture: 18, beside: true },
];
// Any smaller, and hotspots would cover what they point at.
const LEAST_WITH_HOTSPOTS = 36;

class Card {
  constructor(element) {
    this.element = element;
    this.panel = element.querySelector(".card-panel");
    this.contents = element.querySelector(".contents");
    this.figure = element.querySelector(".figure");
    this.hasHotspots = Boolean(element.querySelector(".spot"));
    this.width = this.contents.getBoundingClientRect().width;
  }

  set({ size, picture, beside = false }) {
    this.element.style.fontSize = `${size}pt`;
    this.beside = beside && !this.hasHotspots;
    this.figure?.classList.toggle("beside", this.beside);
    this.setPictureHeight(Math.max(picture, this.hasHotspots ? LEAST_WITH_HOTSPOTS : 0) * MILLIMETRE);
  }

  setPictureHeight(height) {
    if (!this.figure) return;
    this.pictureHeight = height;
    const widest = this.beside ? this.width / 2 : this.width;
    this.figure.style.width = `${Math.min(widest, height * this.figure.style.getPropertyValue("--ratio"))}px`;
  }

  // The height still free; negative if the contents are too tall or too wide.
  room() {
    if (this.contents.scrollWidth > this.width + 1 && !this.hasHotspots) return -1;
    const text = this.contents.querySelector(".card-text");
    if (text.scrollWidth > text.clientWidth + 1) return -1;
    const floor =
      this.panel.getBoundingClientRect().bottom - parseFloat(getComputedStyle(this.panel).paddingBottom);
    return floor - SLACK - this.contents.getBoundingClientRect().bottom;
  }
}

// Gives the cards that fit in no setting. All are set before any is measured, so each round costs one layout.
export function fitCards(elements) {
  let waiting = [...elements].map((element) => new Card(element));
  for (const setting of SETTINGS) {
    waiting.forEach((card) => card.set(setting));
    const rooms = waiting.map((card) => card.room());
    waiting = waiting.filter((card, index) => {
      if (rooms[index] >= 0 && !card.beside) card.setPictureHeight(card.pictureHeight + rooms[index]);
      return rooms[index] < 0;
    });
  }
  return waiting.map((card) => card.element);
}

// Gives the backs whose lock does not fit, even in small type.
export function fitBacks(backs) {
  const tooFull = (back) => back.scrollHeight > back.clientHeight + 1;
  const full = [...backs].filter(tooFull);
  full.forEach((back) => (back.querySelector(".back-lock").style.fontSize = "7pt"));
  return full.filter(tooFull);
}

// Type size and picture scale for a page of the papers, tried in turn to keep it to one sheet.
const LEAF_SETTINGS = [
  [10.5, 1],
  [10, 1],
  [9.5, 0.95],
  [9.5, 0.85],
  [9, 0.8],
  [8.5, 0.75],
];

// A page that is too long for them all gets the first, and runs on to further sheets.
export function fitLeaf(leaf) {
  const sheetHeight = parseFloat(getComputedStyle(leaf).minHeight);
  for (const [size, shrink] of [...LEAF_SETTINGS, LEAF_SETTINGS[0]]) {
    leaf.style.fontSize = `${size}pt`;
    leaf.style.setProperty("--shrink", shrink);
    if (leaf.getBoundingClientRect().height <= sheetHeight + 1) return;
  }
}
