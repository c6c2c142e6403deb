// The small box in which a pile, a thread or a note gets its words.
import { drawn, pileName } from "./board_drawing.js";
import { findPile, takeStep, threadKey } from "./board_steps.js";
import { byId, onPress, randomKey } from "./page.js";

const editor = byId("board-editor");
const words = byId("board-words");
const timeline = byId("board-timeline");
// `{save(text), remove()}` for the thing in hand, and what had the keyboard before.
let inHand = null;

function open(kind, text, actions) {
  inHand = { ...actions, opener: inHand?.opener ?? document.activeElement };
  for (const part of editor.querySelectorAll("[data-for]")) part.hidden = part.dataset.for !== kind;
  editor.querySelector("[data-editor=remove]").hidden = !actions.remove;
  words.maxLength = editor.dataset[kind === "sticky" ? "longestNote" : "longestName"];
  words.required = Boolean(actions.required);
  words.value = text;
  editor.hidden = false;
  words.focus();
  words.select();
}

function close(action) {
  const text = words.value.trim().replace(/\s+/g, " ");
  if (action === "save" && words.required && !text) {
    words.value = "";
    return words.reportValidity();
  }
  const { opener, [action]: act } = inHand;
  inHand = null;
  editor.hidden = true;
  act?.(text);
  (opener.offsetParent ? opener : editor.closest(".view")).focus({ preventScroll: true });
}

/** Without a key, for a new pile. `create` makes it, if there is more to that than naming it. */
export function editPile(key, create = (pile, name) => takeStep("pile", { pile, name })) {
  const pile = findPile(drawn.board, key);
  const [name, wasTimeline] = pile ? [pileName(pile), pile.timeline] : ["", false];
  timeline.checked = wasTimeline;
  open("pile", name, {
    required: !pile?.tray,
    save(text) {
      const changes = { pile: key || randomKey() };
      if (!pile) create(changes.pile, text);
      else if (text !== name) changes.name = text;
      if (timeline.checked !== wasTimeline) changes.timeline = timeline.checked ? "1" : "0";
      if (Object.keys(changes).length > 1) takeStep("pile", changes);
    },
    remove:
      pile && !pile.tray && (() => findPile(drawn.board, key) && takeStep("remove-pile", { pile: key })),
  });
}

export function editThread(page) {
  const thread = drawn.board.threads.get(threadKey(page));
  open("thread", thread?.label ?? "", {
    save: (label) => label !== thread?.label && takeStep("tie", { page, label }),
    remove: thread && (() => takeStep("cut", { page })),
  });
}

/** `on` is for a new note. */
export function editSticky(key, on) {
  const old = drawn.board.stickies.get(key);
  const seen = old?.text ?? "";
  const save = (text) => text !== seen && takeStep("sticky", { key, text, seen, ...(old ? {} : { on }) });
  open("sticky", seen, { save, remove: old && (() => save("")) });
}

export function watchEditor() {
  onPress("data-editor", close);
  editor.addEventListener("keydown", (event) => {
    const saves = event.key === "Enter" && event.target.matches("input") && !event.isComposing;
    if (!saves && event.key !== "Escape") return;
    event.preventDefault();
    close(saves ? "save" : "cancel");
  });
}
