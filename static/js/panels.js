// What this screen alone is looking at: its tab, a page being reread, the cards picked for comparing.
import { request } from "./connection.js";
import { writeNote } from "./notes.js";
import { byId, table } from "./updates.js";

const stage = table.querySelector(".stage");
const isSharedScreen = table.matches(".shared-screen");
let picked = [];

export function openTab(name, inFront = true) {
  if (inFront) table.dataset.front = name === "stage" ? "stage" : "panel";
  if (name === "stage") return;
  table.dataset.tab = name;
  for (const link of table.querySelectorAll(":is(.tabs, .table-tools) [data-tab-link]")) {
    if (link.dataset.tabLink === name) link.setAttribute("aria-current", "true");
    else link.removeAttribute("aria-current");
  }
}

/** After this screen's own move: bring what it revealed into view, and take the keyboard there. */
export function faceStage({ closeReader }) {
  if (closeReader) byId("reader").replaceChildren();
  openTab("stage");
  const heading = (byId("reader").firstElementChild ?? byId("stage")).querySelector("h2");
  if (!heading) return;
  stage.scrollTop = 0;
  heading.focus({ preventScroll: true });
}

export function scrollToTop(panel) {
  table.querySelector(`[data-panel="${panel}"]`)?.scrollTo(0, 0);
}

function pick(box) {
  picked = [...picked.filter((other) => other !== box && other.checked), box];
  while (picked.length > 2) picked.shift().checked = false;
}

function followUpdate({ changed, staged, own }) {
  const rereading = byId("reader").firstElementChild;
  if (staged && isSharedScreen && !own.includes("reader")) byId("reader").replaceChildren();
  else if (changed && rereading?.dataset.reading && !own.includes("reader")) refreshReader(rereading);
  if (staged && !byId("reader").firstElementChild) stage.scrollTop = 0;
  if (
    staged &&
    byId("stage").querySelector("[data-ending]") &&
    !document.activeElement.matches("textarea, input")
  ) {
    openTab("questions", false);
    scrollToTop("questions");
  }
  if (changed && byId("found")?.firstElementChild) htmx.trigger("#search", "refresh");
}

// Its leads may have been taken meanwhile.
async function refreshReader(page) {
  const answer = await request(page.dataset.reading);
  if (page.isConnected) answer?.apply();
}

function onClick(event) {
  const control = event.target.closest("[data-tab-link], [data-close], [data-note-about], [data-compare]");
  if (!control) return;
  event.preventDefault();
  const { tabLink, close, noteAbout, compare } = control.dataset;
  if (tabLink) {
    openTab(tabLink);
    if (!control.closest(".tabs"))
      table.querySelector(`[data-panel="${tabLink}"]`).focus({ preventScroll: true });
  } else if (close === "reader") {
    faceStage({ closeReader: true });
  } else if (close) {
    byId(close).replaceChildren();
  } else if (noteAbout) {
    openTab("notes");
    writeNote({ about: noteAbout });
  } else {
    openTab("compare");
    byId("comparing").reset();
    const box = byId(`choice-${compare}`)?.querySelector("input");
    box?.click();
    box?.focus();
  }
}

// A zoomed picture follows a dragging mouse, as it follows a finger.
function dragPicture(event) {
  const frame = event.target.closest(".picture-window");
  if (event.pointerType === "mouse" && event.buttons === 1)
    frame?.scrollBy(-event.movementX, -event.movementY);
}

export function watchPanels() {
  table.addEventListener("click", onClick);
  table.addEventListener("change", ({ target }) => {
    if (target.name === "pair" && target.checked) pick(target);
  });
  table.addEventListener("pointermove", dragPicture);
  table.addEventListener("dragstart", (event) => {
    if (event.target.matches?.(".picture img")) event.preventDefault();
  });
  document.addEventListener("table:updated", ({ detail }) => followUpdate(detail));
}
