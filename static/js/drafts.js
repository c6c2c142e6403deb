// Text that is typed and then saved. A form with `data-draft` has the fields `text` and `seen`, and the attribute
// holds what the server has. What is typed survives updates and reloads; a box left alone follows the server.
import { waitingWrites } from "./outbox.js";
import { address, all, byId, emit, on, onPress, table } from "./page.js";

const STORE = `drafts ${address}`;
const AUTOSAVE_MS = 600;

// By form: the values of its fields, while they are not safe on the server.
const drafts = stored.get(STORE) ?? {};
const timers = new Map();

const forms = () => all("form[data-draft]");
const isSending = (id) => waitingWrites().some((write) => write.form === id);
const isTyped = ({ elements }) => elements.text.value.trim() !== elements.seen.value;
const savesItself = (form) => form.hasAttribute("data-autosave");
const ownFields = (form) => [...form.elements].filter((one) => one.type !== "hidden" || one.dataset.keep);
export const isUnsaved = (form) => isTyped(form) || isSending(form.id);

function takeSaved({ elements: { text, seen }, dataset: { draft } }) {
  // Left alone if it differs only by the space that is being typed.
  if (text.value.trim() !== draft) text.value = draft;
  // Options are not unpicked by a value that none of them has.
  if (text instanceof RadioNodeList && !draft) text.forEach((option) => (option.checked = false));
  seen.value = draft;
}

function mark(form) {
  const sending = isSending(form.id);
  form.classList.toggle("unsaved", isTyped(form));
  form.classList.toggle("sending", sending && !isTyped(form));
  form.classList.toggle("saved", !isUnsaved(form) && form.dataset.draft !== "");
  if (isUnsaved(form)) {
    const fields = ownFields(form).filter((one) => one.name && one.type !== "submit");
    drafts[form.id] = Object.fromEntries(fields.map(({ name }) => [name, form.elements[name].value]));
  } else {
    delete drafts[form.id];
  }
}

/** A sheet can be closed, or handed to another device, while something is typed on it. */
function reportOrphans() {
  for (const [id, { text }] of Object.entries(drafts)) {
    if (byId(id) || isSending(id)) continue;
    delete drafts[id];
    if (text.trim()) emit("draft:orphaned", { text });
  }
}

export function markDrafts() {
  forms().forEach(mark);
  reportOrphans();
  stored.set(STORE, Object.keys(drafts).length ? drafts : null);
  const waiting = forms().some((form) => form.hasAttribute("data-warns") && isUnsaved(form));
  table.toggleAttribute("data-unsaved", waiting);
}

function followServer() {
  for (const form of forms()) {
    const agrees = form.elements.text.value.trim() === form.dataset.draft && form.dataset.draft !== "";
    if (!isSending(form.id) && (agrees || !isTyped(form))) takeSaved(form);
  }
  markDrafts();
}

/** Send now whatever a self-saving form holds back. */
export function saveNow(form) {
  if (!timers.has(form.id) && !(savesItself(form) && isTyped(form))) return;
  clearTimeout(timers.get(form.id));
  timers.delete(form.id);
  if (form.isConnected) htmx.trigger(form, "autosave");
}

function saveSoon(form) {
  clearTimeout(timers.get(form.id));
  // One write at a time for each form, so that an hour offline does not queue a write for every word.
  const save = () => (isSending(form.id) ? saveSoon(form) : saveNow(form));
  timers.set(form.id, setTimeout(save, AUTOSAVE_MS));
}

function queued(write) {
  const form = byId(write.form);
  if (form?.hasAttribute("data-clears")) form.reset();
  if (!form?.hasAttribute("data-draft")) return;
  // The next save follows this one, so it must not take this one for somebody else's change.
  form.elements.seen.value = form.elements.text.value.trim();
  markDrafts();
}

function settled({ write, result }) {
  const form = byId(write.form);
  const failed = !["done", "in-vain", "paused"].includes(result);
  const sent = (name) => write.fields[name]?.[0] ?? "";
  if (!form && !failed && drafts[write.form]?.text === sent("text")) delete drafts[write.form];
  if (failed && form?.hasAttribute("data-draft")) form.elements.seen.value = sent("seen");
  if (failed && form?.hasAttribute("data-clears")) {
    for (const box of form.querySelectorAll("input[type=text]")) box.value ||= sent(box.name);
  }
  followServer();
}

export function watchDrafts() {
  for (const form of forms().filter(({ id }) => drafts[id])) {
    for (const [name, value] of Object.entries(drafts[form.id])) form.elements[name].value = value;
    if (savesItself(form) && isTyped(form)) saveSoon(form);
  }
  emit("draft:restored");
  followServer();
  table.addEventListener("input", ({ target: { form } }) => {
    if (!form?.hasAttribute("data-draft")) return;
    if (savesItself(form)) saveSoon(form);
    markDrafts();
  });
  on("table:updated", followServer);
  on("write:queued", queued);
  on("write:settled", settled);
  onPress("data-revert", (id, control) => {
    control.closest("#notice > *")?.remove();
    const form = byId(id);
    if (form) takeSaved(form);
    form?.elements.text.focus?.();
    markDrafts();
  });
  document.addEventListener("visibilitychange", () => forms().forEach(saveNow));
}
