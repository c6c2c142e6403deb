// Makes the server's list of piles, cards, notes and threads look like the board that board_steps.js gives.
import { room, setBoardSize } from "./board_camera.js";
import { hanging, layOut, nameBox, tackBox, tackOf, tagBox } from "./board_layout.js";
import { canUndo, currentBoard, threadKey } from "./board_steps.js";
import { all, byId, table } from "./page.js";

// A note with more letters than this is written smaller.
const WORDY = 70;

const root = byId("board");
const strings = root.querySelector(".strings");

/** What was last drawn. `layout` is null while the board is shown as lists. */
export const drawn = { board: null, layout: null, piles: [] };

export const isPinboard = () => root.classList.contains("pinboard");
export const cardId = (key) => `board-${key}`;
export const pileName = (pile) => pile.name || pile.tray;

function elementFor(kind, key, region) {
  const id = `${kind}-${key}`;
  if (!byId(id)) {
    const standIn = byId(`blank-${kind}`).content.firstElementChild.cloneNode(true);
    standIn.id = id;
    Object.assign(standIn.dataset, { key, standIn: "" });
    byId(region).append(standIn);
  }
  return byId(id);
}

function setWords(element, selector, words) {
  const holder = element.querySelector(selector);
  if (holder.textContent !== words) holder.textContent = words;
}

/** The piles that are in use, each with the ids of its cards and notes in order. */
function drawItems(board) {
  const stuckOn = new Map();
  for (const [key, { text, on }] of board.stickies) {
    const sticky = elementFor("sticky", key, "board-items");
    setWords(sticky, ".words", text);
    sticky.classList.toggle("wordy", text.length > WORDY);
    sticky.classList.toggle("on-card", board.trays.has(on));
    stuckOn.set(on, [...(stuckOn.get(on) ?? []), sticky.id]);
  }
  const piles = board.piles.map((pile) => {
    const element = elementFor("pile", pile.key, "board-items");
    setWords(element, ".words", pileName(pile));
    element.classList.toggle("timeline", pile.timeline);
    pile.cards.forEach((key, index) => {
      const card = byId(cardId(key));
      card.classList.toggle("face-down", board.down.has(key));
      if (pile.timeline) card.dataset.place = index + 1;
      else delete card.dataset.place;
    });
    const cards = pile.cards.flatMap((key) => [cardId(key), ...(stuckOn.get(key) ?? [])]);
    return {
      ...pile,
      id: element.id,
      name: pileName(pile),
      items: [...cards, ...(stuckOn.get(pile.key) ?? [])],
    };
  });
  return piles.filter((pile) => pile.items.length || !pile.tray);
}

function drawTags(board) {
  const tags = [...board.threads].map(([key, { ends, label }]) => {
    const tag = elementFor("thread", key, "board-threads");
    tag.dataset.ends = ends.join(" ");
    setWords(tag, ".ends", ends.map((end) => byId(`${cardId(end)}-name`).textContent.trim()).join(" – "));
    setWords(tag, ".words", label);
    return tag;
  });
  return [...all("#board-threads > .match"), ...tags];
}

function showOnly(region, shown) {
  for (const element of [...byId(region).children]) {
    if ("standIn" in element.dataset && !shown.has(element.id)) element.remove();
    else element.hidden = !shown.has(element.id);
  }
}

function shape(name, attributes) {
  const element = document.createElementNS(strings.namespaceURI, name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  return element;
}

export function place(element, { x, y }) {
  element.style.transform = `translate(${x}px, ${y}px)`;
}

function drawStrings(piles, tags, { boxes }) {
  const obstacles = piles.flatMap(({ id, name, items }) => [
    nameBox(boxes.get(id), name),
    ...items.flatMap((item) => [boxes.get(item), tackBox(boxes.get(item))]),
  ]);
  const seen = [];
  const shapes = tags.flatMap((tag) => {
    const ends = tag.dataset.ends.split(" ");
    const tacks = ends.map((key) => tackOf(boxes.get(cardId(key))));
    const thread = hanging(...tacks, seen.filter((key) => key === threadKey(ends)).length);
    seen.push(threadKey(ends));
    const box = tagBox(thread, tag.querySelector(".words").textContent.trim().length, obstacles);
    obstacles.push(box);
    place(tag, { x: box.x + box.width / 2, y: box.y + box.height / 2 });
    const { path } = thread;
    const look = tag.dataset.colour ? `string line-${tag.dataset.colour}` : "string";
    return [
      shape("path", { d: path, class: "string-shadow" }),
      ...(tag.dataset.colour ? [shape("path", { d: path, class: "string-glow" })] : []),
      shape("path", { d: path, class: look }),
      ...tacks.map(({ x, y }) => shape("circle", { cx: x, cy: y, r: 5 })),
    ];
  });
  strings.replaceChildren(...shapes);
}

function pinUp(piles, tags) {
  // The whole width counts, so that no card changes rows when a panel opens beside the board.
  const screen = table.clientWidth;
  const { width, height } = room();
  const last = drawn.layout?.screen === screen ? drawn.layout : null;
  const layout = { ...layOut(piles, screen / Math.max(1, height), width / screen, last), screen };
  for (const [id, box] of layout.boxes) place(byId(id), box);
  for (const { id } of piles) {
    const { width, height } = layout.boxes.get(id);
    byId(id).style.setProperty("--width", `${width}px`);
    byId(id).style.setProperty("--height", `${height}px`);
  }
  drawStrings(piles, tags, layout);
  setBoardSize(layout);
  return layout;
}

/** While the Cards panel shows a search, the cards that it did not find stand back. */
function markFound() {
  const searching = table.dataset.tab === "cards" && byId("found-count");
  for (const card of all(".board-card")) {
    card.classList.toggle("not-found", Boolean(searching) && !byId(`found-${card.dataset.key}`));
  }
}

export function draw() {
  const board = currentBoard();
  const piles = drawItems(board);
  const tags = drawTags(board);
  const order = piles.flatMap((pile) => [pile.id, ...pile.items]);
  showOnly("board-items", new Set(order));
  showOnly("board-threads", new Set(tags.map((tag) => tag.id)));
  order.forEach((id, position) => (byId(id).style.order = position));
  markFound();
  table.querySelector("[data-board=undo]").disabled = !canUndo();
  Object.assign(drawn, { board, piles, layout: isPinboard() ? pinUp(piles, tags) : null });
}
