// Panning and zooming, which are this screen's own. Until somebody does either, the whole board is kept in view.
import { byId } from "./page.js";

const LARGEST = 2.5;
const LARGEST_UNASKED = 1.45;
// Of the board, this much always stays in the window.
const KEPT_IN_VIEW = 120;
// The window's wooden frame, and a little more.
const FRAME = 20;

export const boardWindow = byId("board").querySelector(".board-window");
export const world = boardWindow.firstElementChild;

const camera = { x: 0, y: 0, scale: 1 };
let size = { width: 1, height: 1 };
let following = true;

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** The part of the window that the foot leaves free. */
export function room() {
  const foot = byId("board").querySelector(".board-foot").offsetHeight;
  return { width: boardWindow.clientWidth, height: boardWindow.clientHeight - foot };
}

function fittingScale({ width, height }) {
  return Math.min(LARGEST_UNASKED, (width - 2 * FRAME) / size.width, (height - FRAME) / size.height);
}

function look() {
  const { width, height } = room();
  if (!width) return;
  if (following) {
    camera.scale = fittingScale({ width, height });
    camera.x = (width - size.width * camera.scale) / 2;
    camera.y = (height + FRAME - size.height * camera.scale) / 2;
  }
  camera.x = clamp(camera.x, KEPT_IN_VIEW - size.width * camera.scale, width - KEPT_IN_VIEW);
  camera.y = clamp(camera.y, KEPT_IN_VIEW - size.height * camera.scale, height - KEPT_IN_VIEW);
  world.style.transform = `translate(${camera.x}px, ${camera.y}px) scale(${camera.scale})`;
}

export function setBoardSize(layout) {
  size = layout;
  world.style.setProperty("--width", `${size.width}px`);
  world.style.setProperty("--height", `${size.height}px`);
  look();
}

export function showAll() {
  following = true;
  look();
}

export function pan(x, y) {
  following = false;
  camera.x += x;
  camera.y += y;
  look();
}

/** Where a pointer is on the board. */
export function pointAt({ clientX, clientY }) {
  const { left, top } = boardWindow.getBoundingClientRect();
  return { x: (clientX - left - camera.x) / camera.scale, y: (clientY - top - camera.y) / camera.scale };
}

function middle() {
  const { left, top, width, height } = boardWindow.getBoundingClientRect();
  return { clientX: left + width / 2, clientY: top + height / 2 };
}

/** What is under `pointer` stays there. */
export function zoom(factor, pointer = middle()) {
  const { x, y } = pointAt(pointer);
  const before = camera.scale;
  camera.scale = clamp(before * factor, fittingScale(room()) * 0.7, LARGEST);
  pan(x * (before - camera.scale), y * (before - camera.scale));
}

export function keepInView(box) {
  const { width, height } = room();
  const shift = (start, length, limit) => Math.max(-start, Math.min(0, limit - start - length));
  const x = shift(camera.x + box.x * camera.scale, box.width * camera.scale, width);
  const y = shift(camera.y + box.y * camera.scale, box.height * camera.scale, height);
  if (x || y) pan(x, y);
}

export function watchCamera(isPinboard) {
  const onWheel = (event) => {
    if (!isPinboard()) return;
    event.preventDefault();
    const unit = event.deltaMode ? 30 : 1;
    // A touchpad's pinch arrives as the wheel with Ctrl.
    if (event.ctrlKey || event.metaKey) zoom(2 ** clamp(-event.deltaY * unit * 0.01, -0.3, 0.3), event);
    else pan(-event.deltaX * unit, -event.deltaY * unit);
  };
  boardWindow.addEventListener("wheel", onWheel, { passive: false });
  // The browser scrolls to whatever gets the keyboard, but here that is the camera's job.
  boardWindow.addEventListener("scroll", () => isPinboard() && boardWindow.scrollTo(0, 0));
}
