// What this screen alone is looking at: its tab, and a page or view that it has opened over the stage.
import { all, byId, on, onPress, reveal, table } from "./page.js";

const stage = table.querySelector(".stage");
const reader = byId("reader");
const isSharedScreen = table.matches(".shared-screen");
const isReading = () => reader.firstElementChild !== null;
const panel = (name) => table.querySelector(`[data-panel="${name}"]`);
// Whether the stage or the panel was in front before the reader opened, on a screen that shows only one.
let frontBeforeReading = null;

export function openTab(name, inFront = true) {
  if (inFront) table.dataset.front = name === "stage" ? "stage" : "panel";
  if (name === "stage") return;
  table.dataset.tab = name;
  for (const one of all("[data-panel]")) one.classList.toggle("open", one.dataset.panel === name);
  for (const link of all(".tabs [data-tab-link], .table-tools [data-tab-link]")) {
    if (link.dataset.tabLink === name) link.setAttribute("aria-current", "true");
    else link.removeAttribute("aria-current");
  }
}

function closeReader() {
  reader.replaceChildren();
  frontBeforeReading = null;
  byId("moved-on").hidden = true;
}

function faceStage() {
  closeReader();
  openTab("stage");
  reveal(byId("stage").querySelector("h2") ?? stage);
}

/** The browser's Back closes the reader. One entry in its history serves every page that is opened. */
function goBack({ state }) {
  if (state?.reading) return;
  if (!isReading()) return history.back();
  const front = frontBeforeReading;
  faceStage();
  if (front === "panel") table.dataset.front = front;
}

function bringIntoView(element) {
  if (reader.contains(element)) {
    frontBeforeReading ??= table.dataset.front;
    byId("moved-on").hidden = true;
    if (!history.state?.reading) history.pushState({ reading: true }, "");
  } else if (byId("stage").contains(element)) {
    closeReader();
  }
  if (stage.contains(element)) {
    openTab("stage");
    stage.scrollTop = 0;
  } else if (element.closest("[data-panel]")) {
    openTab(element.closest("[data-panel]").dataset.panel);
  }
}

/** The big screen follows the table. A phone is not torn from its page, but is told. */
function followStage({ own }) {
  const justOpened = own.includes(reader.firstElementChild?.id);
  if (isReading() && !justOpened && isSharedScreen) closeReader();
  if (isReading()) byId("moved-on").hidden = justOpened;
  else stage.scrollTop = 0;
  // The newest leads are at the top.
  if (isSharedScreen) for (const one of all("[data-newest-first]")) one.parentElement.scrollTop = 0;
}

function showEnding() {
  if (document.activeElement.matches("textarea, input")) return;
  openTab("questions", false);
  panel("questions").scrollTop = 0;
}

function moveFocus({ write, result }) {
  if (write.focus && result === "done") reveal(table.querySelector(write.focus));
  if (write.focus && result === "paused") reveal(table.querySelector("#pause h2"));
  // Whatever had the keyboard may have left the page.
  if (document.activeElement === document.body) panel(table.dataset.tab)?.focus({ preventScroll: true });
}

function loseSeat() {
  byId("gone").hidden = false;
  for (const part of all(".stage, .side, #pause, #news, #tracker")) part.remove();
}

// A zoomed picture follows a dragging mouse, as it follows a finger.
function dragPicture(event) {
  if (event.pointerType !== "mouse" || event.buttons !== 1) return;
  event.target.closest(".picture-window")?.scrollBy(-event.movementX, -event.movementY);
}

export function watchLayout() {
  on("table:reveal", (_, { target }) => bringIntoView(target));
  on("table:staged", followStage);
  on("table:ended", showEnding);
  on("table:gone", loseSeat);
  on("write:settled", moveFocus);
  onPress("data-close-reader", faceStage);
  onPress("data-tab-link", (name, link) => {
    openTab(name);
    if (!link.closest(".tabs")) panel(name).focus({ preventScroll: true });
  });
  window.addEventListener("popstate", goBack);
  table.addEventListener("pointermove", dragPicture);
  table.addEventListener(
    "dragstart",
    (event) => event.target.matches?.(".picture img") && event.preventDefault(),
  );
}
