// Mouse, pen and touch: carrying cards, notes and piles, drawing a thread, panning and pinching.
import { boardWindow, pan, pointAt, world, zoom } from "./board_camera.js";
import { cardId, drawn, isPinboard, place } from "./board_drawing.js";
import { editThread } from "./board_editor.js";
import { hanging, isBefore, isOver, tackOf } from "./board_layout.js";
import { keyAfter, takeStep } from "./board_steps.js";
import { file, fileInNewPile, pickedCards } from "./board_tools.js";
import { all, byId } from "./page.js";

// A press that moves less than this is a tap.
const SLACK = 6;
// Near the window's edge, the board slides to meet what is carried.
const EDGE = 28;
const SLIDE = 12;

const root = byId("board");
const mark = root.querySelector(".drop-mark");
const pointers = new Map();
let press = null;
// `{move(point, pointer), drop(point)}`, once a press has become a drag.
let drag = null;

const boxOf = (id) => drawn.layout.boxes.get(id);
const pileAt = (point) => drawn.piles.find(({ id }) => isOver(point, boxOf(id)));
const cardAt = (point) => pileAt(point)?.cards.find((key) => isOver(point, boxOf(cardId(key))));

function showMark(box) {
  mark.hidden = !box;
  if (!box) return;
  place(mark, box);
  Object.assign(mark.style, { width: `${box.width}px`, height: `${box.height}px` });
}

const edgeOf = (box, after) => ({ ...box, x: after ? box.x + box.width + 4 : box.x - 10, width: 6 });

/** A copy follows the pointer, so that updates can do as they like with the thing itself. */
function lift(element, start, others = []) {
  const copy = element.cloneNode(true);
  for (const part of [copy, ...copy.querySelectorAll("[id]")]) part.removeAttribute("id");
  copy.querySelector("input")?.remove();
  copy.classList.add("carried");
  world.append(copy);
  for (const one of [element, ...others]) one.classList.add("lifted");
  const { x, y } = boxOf(element.id);
  return (point) => place(copy, { x: x + point.x - start.x, y: y + point.y - start.y });
}

function carryCards(element, start) {
  const { key } = element.dataset;
  const cards = pickedCards().includes(key) ? pickedCards() : [key];
  const follow = lift(element, start, cards.map(cardId).map(byId));
  const gap = (point, pile) => {
    const others = pile.cards.filter((card) => !cards.includes(card));
    const top = boxOf(pile.items[0])?.y;
    const next = others.find((card) => isBefore(point, boxOf(cardId(card)), boxOf(cardId(card)).y === top));
    const beside = next ?? others[others.length - 1];
    return { before: next ?? "", box: beside ? edgeOf(boxOf(cardId(beside)), !next) : boxOf(pile.id) };
  };
  root.classList.add("carrying-cards");
  return {
    move(point, pointer) {
      follow(point);
      const pile = !isOnFoot(pointer) && pileAt(point);
      root.classList.toggle("starting-pile", !pile);
      showMark(pile && gap(point, pile).box);
    },
    drop(point, pointer) {
      const pile = !isOnFoot(pointer) && pileAt(point);
      if (pile) file(cards, pile.key, gap(point, pile).before);
      else fileInNewPile(cards);
    },
  };
}

function carrySticky(element, start) {
  const follow = lift(element, start);
  return {
    move(point) {
      follow(point);
      showMark(boxOf(cardAt(point) ? cardId(cardAt(point)) : pileAt(point)?.id));
    },
    drop(point) {
      const on = cardAt(point) ?? pileAt(point)?.key;
      if (on) takeStep("sticky", { key: element.dataset.key, on });
    },
  };
}

function carryPile(element, start) {
  const follow = lift(element, start);
  const { key } = element.dataset;
  const isAfter = (point, box) => point.x > box.x + box.width / 2;
  const target = (point) => (pileAt(point)?.key === key ? undefined : pileAt(point));
  return {
    move(point) {
      follow(point);
      const box = boxOf(target(point)?.id);
      showMark(box && edgeOf(box, isAfter(point, box)));
    },
    drop(point) {
      const other = target(point);
      if (!other) return;
      const keys = drawn.board.piles.map((pile) => pile.key).filter((one) => one !== key);
      takeStep("pile", {
        pile: key,
        before: isAfter(point, boxOf(other.id)) ? keyAfter(keys, other.key) : other.key,
      });
    },
  };
}

function drawThread(card) {
  const strings = root.querySelector(".strings").cloneNode();
  const string = strings.appendChild(document.createElementNS(strings.namespaceURI, "path"));
  strings.classList.add("carried");
  string.setAttribute("class", "string");
  world.append(strings);
  const from = tackOf(boxOf(card.id));
  const target = (point) => (cardAt(point) === card.dataset.key ? undefined : cardAt(point));
  return {
    move(point) {
      string.setAttribute("d", hanging(from, point).path);
      showMark(boxOf(cardId(target(point))));
    },
    drop: (point) => target(point) && editThread([card.dataset.key, target(point)]),
  };
}

/** Null for a press on the bare board, which pans it. */
function dragFor({ target, start }) {
  const item = target.closest("#board-items > *");
  if (!item || !boxOf(item.id)) return null;
  if (target.matches(".tack")) return drawThread(item);
  if (item.matches(".board-card")) return carryCards(item, start);
  if (item.matches(".sticky")) return carrySticky(item, start);
  return target.closest(".pile-head") ? carryPile(item, start) : null;
}

const isOnFoot = ({ clientY }) => clientY >= root.querySelector(".board-foot").getBoundingClientRect().top;

function isInWindow({ clientX, clientY }) {
  const { left, right, top, bottom } = boardWindow.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/** Once a frame, for as long as something is carried. */
function followPointer(carried) {
  if (drag !== carried) return;
  const [pointer] = pointers.values();
  const [view, board] = [boardWindow, world].map((element) => element.getBoundingClientRect());
  const slide = (at, low, high) => {
    if (at < view[low] + EDGE && board[low] < view[low]) return SLIDE;
    return at > view[high] - EDGE && board[high] > view[high] ? -SLIDE : 0;
  };
  const [x, y] = [slide(pointer.clientX, "left", "right"), slide(pointer.clientY, "top", "bottom")];
  if (x || y) pan(x, y);
  drag.move(pointAt(pointer), pointer);
  requestAnimationFrame(() => followPointer(carried));
}

export function putDown() {
  press = drag = null;
  showMark(null);
  root.classList.remove("carrying-cards", "starting-pile");
  for (const copy of all(".board-world > .carried")) copy.remove();
  for (const one of all(".lifted")) one.classList.remove("lifted");
}

function pinch(was, now, other) {
  const apart = (one) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;
  zoom(apart(now) / apart(was), other);
  // The other finger holds the board, so only their common movement is left.
  const drift = (name) => now[name] - other[name] - (was[name] - other[name]) * (apart(now) / apart(was));
  pan(drift("clientX") / 2, drift("clientY") / 2);
}

function pressed(event) {
  if (!isPinboard() || event.button) return;
  // A press that ended outside the window, before it was a drag, was never heard to end.
  if (event.isPrimary) pointers.clear();
  pointers.set(event.pointerId, event);
  putDown();
  if (pointers.size === 1) press = { target: event.target, first: event, start: pointAt(event) };
}

function moved(event) {
  const was = pointers.get(event.pointerId);
  if (!was || !event.buttons || !drawn.layout) return;
  pointers.set(event.pointerId, event);
  if (press && Math.hypot(event.clientX - press.first.clientX, event.clientY - press.first.clientY) < SLACK)
    return;
  if (!boardWindow.hasAttribute("data-busy")) boardWindow.toggleAttribute("data-busy", true);
  boardWindow.setPointerCapture(event.pointerId);
  if (press) {
    drag = dragFor(press);
    press = null;
    if (drag) followPointer(drag);
  }
  const other = [...pointers.values()].find((one) => one !== event);
  if (other) pinch(was, event, other);
  else if (!drag) pan(event.clientX - was.clientX, event.clientY - was.clientY);
}

function released(event) {
  if (!pointers.delete(event.pointerId)) return;
  const dropped = event.type === "pointerup" && drawn.layout && isInWindow(event) && drag;
  putDown();
  if (!pointers.size) boardWindow.removeAttribute("data-busy");
  if (dropped) dropped.drop(pointAt(event), event);
}

export function watchDragging() {
  boardWindow.addEventListener("pointerdown", pressed);
  boardWindow.addEventListener("pointermove", moved);
  boardWindow.addEventListener("pointerup", released);
  boardWindow.addEventListener("pointercancel", released);
  // A finger that rests on a card is about to drag it, and has not asked for the link's menu.
  boardWindow.addEventListener("contextmenu", (event) => pointers.size && event.preventDefault());
  document.addEventListener("keydown", ({ key }) => key === "Escape" && drag && putDown());
}
