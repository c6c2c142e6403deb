// The keyboard on the pinboard. Its cards are one stop for Tab, and the arrows go between them.
import { boardWindow, keepInView } from "./board_camera.js";
import { drawn, isPinboard } from "./board_drawing.js";
import { pileOf, takeStep } from "./board_steps.js";
import { file, shift, showPicks, TOOLS } from "./board_tools.js";
import { all, byId } from "./page.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SHORTCUTS = { "+": "in", "=": "in", "-": "out", 0: "fit", Escape: "unpick" };

// The item whose control is the stop for Tab, and whatever last had the keyboard on the board.
let currentId = "";
let lastFocused = null;

const itemOf = (element) => element.closest("#board-items > *");
const controlOf = (item) => item.querySelector("a, button") ?? item.querySelector("input");
const order = () => drawn.piles.flatMap((pile) => [pile.id, ...pile.items]);

export function setTabStop() {
  const current = order().includes(currentId) ? currentId : order()[0];
  for (const control of all("#board-items a, #board-items button, #board-items input")) {
    const item = itemOf(control);
    if (!isPinboard() || (item.id === current && control === controlOf(item)))
      control.removeAttribute("tabindex");
    else control.tabIndex = -1;
  }
}

/** An element that an update moves in the page loses the keyboard. */
export function restoreFocus() {
  if (document.activeElement === document.body && lastFocused?.offsetParent)
    lastFocused.focus({ preventScroll: true });
}

function neighbour(id, [across, down]) {
  if (across) return order()[order().indexOf(id) + across];
  const { boxes } = drawn.layout;
  const from = boxes.get(id);
  const distance = (other) =>
    Math.abs(boxes.get(other).x - from.x) + 4 * Math.abs(boxes.get(other).y - from.y);
  const beyond = order().filter((other) => (boxes.get(other).y - from.y) * down > 0);
  return beyond.sort((one, other) => distance(one) - distance(other))[0];
}

function carry(item, [across, down]) {
  const { key } = item.dataset;
  const piles = drawn.piles.map((pile) => pile.key);
  if (item.matches(".pile")) {
    const to = piles.indexOf(key) + across + down;
    if (piles[to]) takeStep("pile", { pile: key, before: piles.filter((other) => other !== key)[to] ?? "" });
  } else if (item.matches(".sticky")) {
    const places = drawn.piles.flatMap((pile) => [...pile.cards, pile.key]);
    const on = places[places.indexOf(drawn.board.stickies.get(key).on) + across + down];
    if (on) takeStep("sticky", { key, on });
  } else if (across) {
    shift(key, across);
  } else {
    const to = piles[piles.indexOf(pileOf(drawn.board, key).key) + down];
    if (to) file([key], to);
  }
  showItem(item);
}

function showItem(item) {
  const box = drawn.layout?.boxes.get(item.id);
  if (box) keepInView(box);
}

/** Whether the key meant anything here. */
function act({ key, target, shiftKey, ctrlKey, metaKey, altKey }) {
  if (target.matches("[type=text]") || target.closest("#board-editor") || altKey) return false;
  if (ctrlKey || metaKey) {
    if (key !== "z" || shiftKey) return false;
    TOOLS.undo();
    return true;
  }
  const item = itemOf(target);
  if (key === " " && item && target.matches("a")) {
    const box = item.querySelector("input");
    box.checked = !box.checked;
    showPicks();
  } else if (key in ARROWS && item && isPinboard()) {
    if (shiftKey) carry(item, ARROWS[key]);
    else controlOf(byId(neighbour(item.id, ARROWS[key]) ?? item.id)).focus({ preventScroll: true });
  } else if (key in SHORTCUTS && isPinboard()) {
    TOOLS[SHORTCUTS[key]]();
  } else {
    return false;
  }
  return true;
}

export function watchKeys() {
  const view = byId("board").closest(".view");
  let pointing = false;
  view.addEventListener("pointerdown", () => (pointing = true));
  document.addEventListener("keydown", () => (pointing = false), true);
  view.addEventListener(
    "keydown",
    (event) => event.defaultPrevented || (act(event) && event.preventDefault()),
  );
  document.addEventListener("focusin", ({ target }) => {
    lastFocused = boardWindow.contains(target) ? target : null;
    if (!lastFocused || !itemOf(target)) return;
    currentId = itemOf(target).id;
    setTabStop();
    if (!pointing) showItem(itemOf(target));
  });
}
