// The board as this screen shows it: what the server sent, plus the steps that are still in the outbox.
// The steps are those of casefiles/play/board/. Each can be taken twice, and has an opposite for Undo.
import { send, waitingWrites } from "./outbox.js";
import { address, all, byId } from "./page.js";

const PATH = `${address}board/`;
export const LOOSE_NOTES = "notes";

const undoable = [];

export const threadKey = (ends) => [...ends].sort().join("-");
export const pileOf = (board, card) => board.piles.find((pile) => pile.cards.includes(card));
export const findPile = (board, key) => board.piles.find((pile) => pile.key === key);
export const keyAfter = (keys, key) => keys[keys.indexOf(key) + 1] ?? "";
const pileKeys = (board) => board.piles.map((pile) => pile.key);

function asSent() {
  const board = { piles: [], stickies: new Map(), threads: new Map(), down: new Set(), trays: new Map() };
  for (const { classList, dataset } of all("#board-items > :not([data-stand-in])")) {
    const { key, name, tray, text, on } = dataset;
    if (classList.contains("pile")) {
      board.piles.push({ key, name, tray, timeline: "timeline" in dataset, cards: [] });
    } else if (classList.contains("sticky")) {
      board.stickies.set(key, { text, on });
    } else {
      board.piles[board.piles.length - 1].cards.push(key);
      board.trays.set(key, dataset.home);
      if ("down" in dataset) board.down.add(key);
    }
  }
  for (const { dataset } of all("#board-threads > [data-words]:not([data-stand-in])")) {
    const ends = dataset.ends.split(" ");
    board.threads.set(threadKey(ends), { ends, label: dataset.words });
  }
  return board;
}

function placed(keys, moved, before) {
  const rest = keys.filter((key) => !moved.includes(key));
  rest.splice(rest.includes(before) ? rest.indexOf(before) : rest.length, 0, ...moved);
  return rest;
}

/** A new pile goes after the last one that the players made. */
function pileFor(board, key, name) {
  if (!findPile(board, key) && name) {
    const at = board.piles.map((pile) => Boolean(pile.tray)).lastIndexOf(false) + 1;
    board.piles.splice(at, 0, { key, name, timeline: false, cards: [] });
  }
  return findPile(board, key);
}

const held = (board, cards) => cards.every((card) => board.trays.has(card));

const STEPS = {
  file(board, { page, pile: key, name, before }) {
    const target = held(board, page) && pileFor(board, key, name);
    if (!target) return;
    for (const pile of board.piles) pile.cards = pile.cards.filter((card) => !page.includes(card));
    target.cards = placed(target.cards, page, before);
  },
  pile(board, { pile: key, name, timeline, before }) {
    const pile = pileFor(board, key, name);
    if (!pile) return;
    pile.name = name ?? pile.name;
    if (timeline !== undefined) pile.timeline = timeline === "1";
    if (before === undefined) return;
    board.piles = placed(pileKeys(board), [key], before).map((one) => findPile(board, one));
  },
  "remove-pile"(board, { pile: key, if_empty: ifEmpty }) {
    const pile = findPile(board, key);
    if (!pile || (ifEmpty && pile.cards.length)) return;
    board.piles = board.piles.filter((other) => other !== pile);
    for (const card of pile.cards) findPile(board, board.trays.get(card)).cards.push(card);
  },
  tie(board, { page, label }) {
    if (held(board, page)) board.threads.set(threadKey(page), { ends: [...page].sort(), label });
  },
  cut: (board, { page }) => board.threads.delete(threadKey(page)),
  sticky(board, { key, text, on }) {
    const old = board.stickies.get(key) ?? { text: "", on: LOOSE_NOTES };
    if (text ?? old.text) board.stickies.set(key, { text: text ?? old.text, on: on ?? old.on });
    else board.stickies.delete(key);
  },
  turn(board, { page, down }) {
    for (const card of page) board.down[down === "1" ? "add" : "delete"](card);
  },
};

const flag = (value) => (value ? "1" : "0");

function retie(board, { page }) {
  const old = board.threads.get(threadKey(page));
  return [old ? ["tie", { page, label: old.label }] : ["cut", { page }]];
}

/** For each step, those that would take the board back to how it is before it. */
const OPPOSITES = {
  file(board, { page, pile }) {
    // The last first, so that each card's old neighbour is back in place before it.
    const moved = board.piles.flatMap((one) => one.cards.filter((card) => page.includes(card))).reverse();
    const back = moved.map((card) => {
      const { key, name, cards } = pileOf(board, card);
      return ["file", { page: [card], pile: key, name, before: keyAfter(cards, card) }];
    });
    return findPile(board, pile) ? back : [...back, ["remove-pile", { pile, if_empty: "1" }]];
  },
  pile(board, fields) {
    const { pile } = fields;
    const old = findPile(board, pile);
    if (!old) return [["remove-pile", { pile, if_empty: "1" }]];
    const was = {
      pile,
      name: old.name,
      timeline: flag(old.timeline),
      before: keyAfter(pileKeys(board), pile),
    };
    return [["pile", Object.fromEntries(Object.keys(fields).map((name) => [name, was[name]]))]];
  },
  "remove-pile"(board, { pile }) {
    const { name, timeline, cards } = findPile(board, pile);
    const stuck = [...board.stickies].filter(([, { on }]) => on === pile);
    return [
      ["pile", { pile, name, timeline: flag(timeline), before: keyAfter(pileKeys(board), pile) }],
      ...(cards.length ? [["file", { page: cards, pile }]] : []),
      ...stuck.map(([key]) => ["sticky", { key, on: pile }]),
    ];
  },
  tie: retie,
  cut: retie,
  sticky(board, { key, text }) {
    const old = board.stickies.get(key) ?? { text: "", on: LOOSE_NOTES };
    return [["sticky", text === undefined ? { key, on: old.on } : { key, ...old, seen: text }]];
  },
  turn(board, { page, down }) {
    const turned = page.filter((card) => flag(board.down.has(card)) !== down);
    return turned.length ? [["turn", { page: turned, down: flag(down === "0") }]] : [];
  },
};

export const isStep = (write) => write.path.startsWith(PATH);

export function currentBoard() {
  const board = asSent();
  for (const { path, fields } of waitingWrites().filter(isStep)) {
    const named = Object.entries(fields).map(([name, values]) => [
      name,
      name === "page" ? values : values[0],
    ]);
    STEPS[path.slice(PATH.length, -1)](board, Object.fromEntries(named));
  }
  for (const sticky of board.stickies.values()) {
    if (!board.trays.has(sticky.on) && !findPile(board, sticky.on)) sticky.on = LOOSE_NOTES;
  }
  return board;
}

function post(step, fields) {
  const lists = Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, [value].flat()]));
  const words = fields.text || fields.label || fields.name;
  const label = [byId("board").dataset.boardName, words].filter(Boolean).join(": ");
  send(`${PATH}${step}/`, lists, { retry: true, label });
}

export function takeStep(step, fields) {
  undoable.push(OPPOSITES[step](currentBoard(), fields));
  post(step, fields);
}

export const canUndo = () => undoable.length > 0;

/** Takes back this screen's last step, and leaves alone what others have done since. */
export function undo() {
  for (const [step, fields] of undoable.pop() ?? []) post(step, fields);
}
