// What this screen alone is looking at: its tab, and a page or view that it has opened over the stage.
import { all, byId, emit, on, onPress, reveal, table } from "./page.js";

const stage = table.querySelector(".stage");
const reader = byId("reader");
const isSharedScreen = table.matches(".shared-screen");
const isReading = () => reader.firstElementChild !== null;
const panel = (name) => table.querySelector(`[data-panel="${name}"]`);
const view = (name) => table.querySelector(`[data-view-of="${name}"]`);
// Whether the stage or the panel was in front before the reader opened, on a screen that shows only one.
let frontBeforeReading = null;

// What had the keyboard in a view, before the reader opened over it.
let focusBeforeReading = null;

/** The view that goes with a tab, by name: its own, or the one beside which its panel lies. */
const viewOf = (name) => (view(name) ? name : (panel(name)?.dataset.beside ?? ""));

function show(tab, viewName, front) {
  Object.assign(table.dataset, { tab, front });
  if (viewName) table.dataset.view = viewName;
  else delete table.dataset.view;
  table.toggleAttribute("data-panelled", Boolean(panel(tab)));
  for (const one of all("[data-panel]")) one.classList.toggle("open", one.dataset.panel === tab);
  for (const one of all("[data-view-of]")) {
    one.classList.toggle("open", one.dataset.viewOf === viewName);
    one.toggleAttribute("inert", front === "stage");
  }
  for (const link of all(".tabs [data-tab-link], .table-tools [data-tab-link], .view-bar [data-tab-link]")) {
    const name = link.dataset.tabLink;
    const current = name === tab || (name === viewOf(tab) && link.closest(".tabs"));
    if (current) link.setAttribute("aria-current", "true");
    else link.removeAttribute("aria-current");
  }
  emit("table:viewed", { name: viewName });
}

export function openTab(name, inFront = true) {
  if (name === "stage") {
    // The stage always has a panel beside it.
    const beside = panel(table.dataset.tab) ?? table.querySelector("[data-panel]");
    return show(beside.dataset.panel, "", "stage");
  }
  const viewName = inFront ? viewOf(name) : "";
  if (viewName) closeReader();
  show(name, viewName, inFront ? "panel" : table.dataset.front);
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

/** A page that was opened from a view gives way to that view again. */
function stopReading() {
  if (!table.dataset.view) return faceStage();
  openTab(table.dataset.tab);
  const taker = focusBeforeReading?.isConnected ? focusBeforeReading : view(table.dataset.view);
  taker.focus({ preventScroll: true });
}

/** The browser's Back closes the reader. One entry in its history serves every page that is opened. */
function goBack({ state }) {
  if (state?.reading) return;
  if (!isReading()) return history.back();
  const front = frontBeforeReading;
  stopReading();
  if (front === "panel") table.dataset.front = front;
}

function bringIntoView(element) {
  if (reader.contains(element)) {
    if (frontBeforeReading === null) focusBeforeReading = document.activeElement;
    frontBeforeReading ??= table.dataset.front;
    byId("moved-on").hidden = true;
    if (!history.state?.reading) history.pushState({ reading: true }, "");
  } else if (byId("stage").contains(element)) {
    closeReader();
  }
  if (stage.contains(element)) {
    if (table.dataset.view && reader.contains(element)) show(table.dataset.tab, table.dataset.view, "stage");
    else openTab("stage");
    stage.scrollTop = 0;
  } else if (element.closest("[data-panel]")) {
    openTab(element.closest("[data-panel]").dataset.panel);
  } else if (element.closest("[data-view-of]")) {
    openTab(element.closest("[data-view-of]").dataset.viewOf);
  }
}

/** Somebody is typing or dragging in the view, or on a page that is open over it. */
const isBusy = () =>
  Boolean(table.querySelector(".view.open [data-busy]")) ||
  document.activeElement.matches(".view textarea, .view [type=text], #reader textarea");

/** The big screen follows the table. A phone is not torn from its page, but is told. */
function followStage({ own }) {
  const justOpened = own.includes(reader.firstElementChild?.id);
  if (isReading() && !justOpened && isSharedScreen && !isBusy()) closeReader();
  if (isReading()) byId("moved-on").hidden = justOpened;
  else stage.scrollTop = 0;
  if (table.dataset.view && isSharedScreen && !isReading()) {
    if (isBusy()) byId("moved-on").hidden = false;
    else openTab("stage");
  }
  // The newest leads are at the top.
  if (isSharedScreen) for (const one of all("[data-newest-first]")) one.parentElement.scrollTop = 0;
}

function showEnding() {
  if (document.activeElement.matches("textarea, input")) return;
  openTab("questions", false);
  panel("questions").scrollTop = 0;
}

const focusTab = (name) => (panel(name) ?? view(name))?.focus({ preventScroll: true });

function moveFocus({ write, result }) {
  if (write.focus && result === "done") reveal(table.querySelector(write.focus));
  if (write.focus && result === "paused") reveal(table.querySelector("#pause h2"));
  // Whatever had the keyboard may have left the page.
  if (document.activeElement === document.body) focusTab(table.dataset.tab);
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
  onPress("data-close-reader", (_, link) => (link.closest("#moved-on") ? faceStage() : stopReading()));
  stage.addEventListener(
    "click",
    ({ target }) => [stage, reader].includes(target) && table.dataset.view && stopReading(),
  );
  stage.addEventListener("keydown", ({ key }) => key === "Escape" && table.dataset.view && stopReading());
  onPress("data-tab-link", (name, link) => {
    // A panel's link in a view's bar also puts it away.
    openTab(link.matches(".view-bar [aria-current]") ? viewOf(name) : name);
    if (!link.closest(".tabs")) focusTab(table.dataset.tab);
  });
  window.addEventListener("popstate", goBack);
  table.addEventListener("pointermove", dragPicture);
  table.addEventListener(
    "dragstart",
    (event) => event.target.matches?.(".picture img") && event.preventDefault(),
  );
}
