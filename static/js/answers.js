// Answers are saved only on purpose. Until then they are marked, and kept across updates, reloads and lost connections.
import { catchUp } from "./connection.js";
import { address, byId, table } from "./updates.js";

const DRAFTS = `answers ${address}`;
// Forms whose Save never reached the server, with the text that was meant.
const unsent = new Map();

const forms = () => [...table.querySelectorAll("form.answer")];
const isUnsaved = ({ elements }) => elements.text.value.trim() !== elements.seen.value;

function formLike({ elements }) {
  return forms().find((form) =>
    ["question", "player"].every((name) => form.elements[name].value === elements[name].value),
  );
}

// A finished game has no boxes left to hold it.
function showWhatCameTooLate() {
  const drafts = Object.values(stored.get(DRAFTS) ?? {})
    .map(([text]) => text)
    .filter(Boolean);
  if (!drafts.length) return;
  byId("too-late").querySelector("q").textContent = drafts.join(" · ");
  byId("too-late").hidden = false;
  stored.set(DRAFTS, null);
}

function markAndKeep() {
  if (!forms().length) return showWhatCameTooLate();
  const drafts = {};
  for (const form of forms()) {
    form.classList.toggle("unsaved", isUnsaved(form));
    if (isUnsaved(form)) drafts[form.id] = [form.elements.text.value, form.elements.seen.value];
  }
  stored.set(DRAFTS, Object.keys(drafts).length ? drafts : null);
}

/** Call before applying the answer to a save. `outcome` is "saved", "declined" or "unsent". */
export function settleAnswer(sentForm, sentText, outcome) {
  const form = formLike(sentForm);
  if (!form) return;
  unsent.delete(form.id);
  if (outcome === "unsent") unsent.set(form.id, sentText);
  if (outcome !== "saved") return;
  const { text, seen } = form.elements;
  if ("covered" in form.dataset) {
    if (text.value === sentText) text.value = "";
  } else {
    seen.value = sentText.trim();
    if (sentForm !== form) text.value = sentText;
  }
}

export function watchAnswers() {
  for (const [id, [text, seen]] of Object.entries(stored.get(DRAFTS) ?? {})) {
    const elements = byId(id)?.elements;
    if (elements && elements.text.value !== text.trim()) {
      elements.text.value = text;
      elements.seen.value = seen;
    }
  }
  markAndKeep();
  table.addEventListener("input", ({ target }) => {
    if (target.closest("form.answer")) markAndKeep();
  });
  document.addEventListener("table:updated", markAndKeep);
  document.addEventListener("table:online", () => {
    for (const [id, text] of unsent) {
      // Text changed since then was never meant to be saved.
      if (byId(id)?.elements.text.value === text) byId(id).requestSubmit();
      unsent.delete(id);
    }
  });
  table.addEventListener("click", (event) => {
    const conflict = event.target.closest("[data-keep-theirs]")?.closest("form");
    if (!conflict) return;
    event.preventDefault();
    const { text, seen } = formLike(conflict).elements;
    text.value = seen.value = conflict.elements.seen.value;
    text.focus();
    byId("notice").replaceChildren();
    catchUp(true);
  });
}
