// The note being written saves itself, and survives a reload or a lost connection.
import { request } from "./connection.js";
import { address, byId, table } from "./updates.js";

const DRAFT = `note ${address}`;
const PAUSE_MS = 600;
const composer = byId("composer");
const { key, seen, text, about } = composer.elements;

let timer;
let unsaved = false;
let queue = Promise.resolve(true);

// crypto.randomUUID is withheld on plain HTTP; getRandomValues is not.
const newKey = () =>
  [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

function keep() {
  stored.set(
    DRAFT,
    unsaved ? { key: key.value, seen: seen.value, text: text.value, about: about.value } : null,
  );
  composer.classList.toggle("saved", !unsaved && text.value.trim() !== "");
}

function hideOwnSlip() {
  for (const slip of table.querySelectorAll(".note")) slip.hidden = slip.id === `note-${key.value}`;
}

async function send() {
  if (!unsaved) return true;
  const body = new URLSearchParams(new FormData(composer));
  const sent = { text: text.value, about: about.value };
  const answer = await request(composer.action, { body });
  const savedAs = answer?.headers.get("X-Note");
  if (savedAs) {
    // A new key means that somebody else changed this note, and these words have become a note of their own.
    key.value = savedAs;
    seen.value = sent.text.trim();
    unsaved = text.value !== sent.text || about.value !== sent.about;
    keep();
  }
  answer?.apply();
  return Boolean(savedAs) && send();
}

/** One save at a time, in order. Resolves to whether everything typed is safe on the server. */
function save() {
  clearTimeout(timer);
  return (queue = queue.then(send, send));
}

function load(note) {
  key.value = note.key ?? newKey();
  text.value = note.text ?? "";
  seen.value = note.seen ?? text.value;
  about.value = note.about ?? "";
  hideOwnSlip();
  keep();
}

/** Put the present note away and begin another, unless it could not be saved. */
export async function writeNote(note = {}) {
  if (!unsaved || (await save())) load(note);
  text.focus();
}

export function watchNotes() {
  const draft = stored.get(DRAFT);
  if (draft) {
    unsaved = true;
    load(draft);
    save();
  }
  composer.addEventListener("input", () => {
    unsaved = true;
    keep();
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  });
  composer.addEventListener("submit", (event) => {
    event.preventDefault();
    writeNote();
  });
  table.addEventListener("click", (event) => {
    const link = event.target.closest("[data-edit-note]");
    if (!link) return;
    event.preventDefault();
    const { elements } = link.closest("form");
    writeNote({ key: elements.key.value, text: elements.seen.value, about: link.dataset.editNote });
  });
  document.addEventListener("table:updated", hideOwnSlip);
  document.addEventListener("table:online", save);
  document.addEventListener("visibilitychange", save);
  hideOwnSlip();
}
