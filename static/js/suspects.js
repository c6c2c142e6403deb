// Motive, means and alibi are self-saving drafts, which several people may be typing in at once.
import { saveNow } from "./drafts.js";
import { all, byId, on, table } from "./page.js";

const detached = new WeakSet();
const saveOpenPage = () => all("#reader .jotting").forEach(saveNow);

/** A person's page is fetched again only after an update, so the grid knows sooner what has been saved. */
function followGrid() {
  for (const form of all("[data-twin]")) {
    form.dataset.draft = byId(form.dataset.twin)?.dataset.draft ?? form.dataset.draft;
  }
}

/** A box whose value was never set follows its markup, and an update would then look like typing. */
function detachBoxes() {
  for (const box of all(".jotting textarea").filter((one) => !detached.has(one))) {
    box.value = `${box.value}`;
    detached.add(box);
  }
}

/** When somebody else's line arrives in the box, the caret stays in the line that is being written here. */
function holdCaret() {
  const box = document.activeElement;
  if (!box?.matches(".jotting textarea")) return;
  const { value, selectionStart } = box;
  const lineSoFar = value.slice(0, selectionStart).split("\n").pop();
  queueMicrotask(() => {
    const words = lineSoFar.trimEnd();
    if (box.value === value) return;
    if (!words) {
      // A line that has only just been begun.
      if (value.trim() && !value.slice(selectionStart).trim()) box.value += "\n";
      return;
    }
    const start = `\n${box.value}`.indexOf(`\n${words}`);
    if (start < 0) return;
    const end = start + words.length;
    // The server drops the space that was typed last.
    if (/^(\n|$)/.test(box.value.slice(end))) box.setRangeText(lineSoFar.slice(words.length), end, end);
    box.setSelectionRange(start + lineSoFar.length, start + lineSoFar.length);
  });
}

/** Call before `watchLayout`, which closes pages, and `watchDrafts`, which fills the boxes. */
export function watchSuspects() {
  detachBoxes();
  on("table:updated", () => {
    detachBoxes();
    followGrid();
    holdCaret();
  });
  on("write:settled", holdCaret);
  // What is typed on a person's page must leave before the page does.
  on("table:staged", saveOpenPage);
  window.addEventListener("popstate", saveOpenPage);
  table.addEventListener("keydown", ({ key }) => key === "Escape" && saveOpenPage(), true);
  table.addEventListener("focusout", ({ target: { form } }) => form?.matches(".jotting") && saveNow(form));
}
