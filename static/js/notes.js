// The composer is one self-saving draft, which is pointed at one note after another.
import { isUnsaved, markDrafts, saveNow } from "./drafts.js";
import { all, byId, on, onPress, randomKey, reveal } from "./page.js";

const composer = byId("composer");
const { key, seen, text, about } = composer.elements;
// The note to take up once the present one is safe.
let next = null;

const fieldsOf = (slip) => slip.querySelector("form").elements;

/** The composer stands in for its note's slip, and follows it if another screen rewrites or deletes it. */
function followSlip() {
  const own = byId(`note-${key.value}`);
  for (const slip of all("#notes > *")) slip.hidden = slip === own;
  composer.dataset.draft = own ? fieldsOf(own).seen.value : "";
  if (own && !isUnsaved(composer) && document.activeElement !== about) about.value = own.dataset.about;
}

function load(note) {
  next = null;
  key.value = note.key ?? randomKey();
  text.value = seen.value = note.text ?? "";
  about.value = note.about ?? "";
  followSlip();
  markDrafts();
}

/** Words that are on their way stay in the composer until they are saved, since they may be refused. */
function writeNote(note = {}) {
  saveNow(composer);
  if (isUnsaved(composer)) next = note;
  else load(note);
  reveal(text);
}

function settled({ write, result, key: savedAs }) {
  if (write.form !== composer.id) return;
  // A new key means that somebody else changed this note, and these words have become a note of their own.
  if (savedAs) key.value = savedAs;
  followSlip();
  if (result !== "done") next = null;
  if (next && !isUnsaved(composer)) load(next);
}

/** Call before `watchDrafts`, which acts on what is worked out here. */
export function watchNotes() {
  on("table:updated", followSlip);
  on("write:settled", settled);
  on("draft:restored", followSlip);
  composer.addEventListener("input", () => (next = null));
  composer.addEventListener("submit", (event) => {
    event.preventDefault();
    writeNote();
  });
  onPress("data-note-about", (card) => writeNote({ about: card }));
  onPress("data-edit-note", (_, link) => {
    const slip = link.closest(".note");
    writeNote({ key: fieldsOf(slip).key.value, text: fieldsOf(slip).seen.value, about: slip.dataset.about });
  });
}
