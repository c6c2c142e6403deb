// The journal's box saves itself. Each change waits in this browser's storage until the server has it,
// so that a closed tab or a lost connection only delays it. playing.save_draft is the other half.
(() => {
  const form = document.getElementById("sl-game");
  const box = document.getElementById("sl-writing");
  const status = document.getElementById("sl-saving");
  const fields = form.elements;
  const FIELDS = ["writing", "key", "version", "initial-key", "initial-writing"];
  const SHELF = `sleuthsim-draft:${box.dataset.address}`;
  const PAUSE = 700;
  const RETRY = 4000;
  const PATIENCE = 10000;
  const HELP = `Saves itself. ${status.firstChild.textContent.trim()}`;

  const board = () => document.getElementById("sl-board");
  const unsaved = new Map();
  let scene = board().dataset.scene;
  let fault = "";
  let carried = null;
  let timer = null;
  let queue = Promise.resolve();

  const inBox = () => Object.fromEntries(["turn", ...FIELDS].map((name) => [name, fields[name].value]));
  const isShelved = (draft) => stored.get(SHELF + draft.key)?.version === draft.version;
  const isAtRisk = () => ![...unsaved.values()].every(isShelved);

  function report() {
    let text = box.value.trim() ? "Saved." : HELP;
    if (unsaved.size) text = "Saving…";
    if (unsaved.size && fault) {
      text = `Not saved yet. ${fault} ${isAtRisk() ? "Keep this tab open." : "This browser is keeping it."}`;
    }
    if (status.textContent !== text) status.textContent = text;
    form.classList.toggle("sl-unsaved", Boolean(unsaved.size && fault));
  }

  function changed() {
    fields.version.value++;
    const draft = { ...inBox(), at: Date.now() };
    unsaved.set(draft.key, draft);
    stored.set(SHELF + draft.key, draft);
    report();
    saveIn(PAUSE);
  }

  function forget(draft) {
    if (unsaved.get(draft.key)?.version === draft.version) unsaved.delete(draft.key);
    if (isShelved(draft)) stored.set(SHELF + draft.key, null);
  }

  function saveIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(save, delay);
  }

  // In order, since a later draft may continue an earlier one's entry.
  function save() {
    queue = queue.then(async () => {
      for (const draft of [...unsaved.values()]) {
        fault = await send(draft);
        if (fault) break;
      }
      report();
    });
    return queue;
  }

  // Resolves to why the draft is not saved, or to nothing.
  async function send(draft, keepalive = false) {
    const body = new URLSearchParams({ ...draft, csrfmiddlewaretoken: fields.csrfmiddlewaretoken.value });
    const waiting = new AbortController();
    setTimeout(() => waiting.abort(), PATIENCE);
    try {
      const response = await fetch(box.dataset.address, {
        method: "POST",
        body,
        keepalive,
        signal: waiting.signal,
      });
      if (response.ok) {
        forget(draft);
        return "";
      }
      if (response.status === 409) {
        handBack(draft);
        return await response.text();
      }
      if (response.status < 500) return `The server refused it (error ${response.status}): reload the page.`;
      saveIn(RETRY);
      return "The server could not save it: its disk may be full or its database away.";
    } catch {
      saveIn(RETRY);
      return "The server cannot be reached.";
    }
  }

  // Words that will never be accepted as they are belong in the box, where they can be changed.
  function handBack(draft) {
    if (draft.key === fields.key.value) return;
    if (draft.key === fields["initial-key"].value) {
      for (const name of ["initial-key", "initial-writing"]) fields[name].value = draft[name];
    } else box.value = `${box.value}\n\n${draft.writing}`.trim();
    changed();
    forget(draft);
  }

  function openEntry(text, initialKey) {
    fields.key.value = crypto.getRandomValues(new Uint32Array(3)).join("-");
    fields.version.value = 0;
    fields["initial-key"].value = initialKey;
    box.value = fields["initial-writing"].value = text;
  }

  function leftOnShelf() {
    try {
      const names = Object.keys(localStorage).filter((name) => name.startsWith(SHELF));
      return names.map(stored.get).sort((one, other) => one.at - other.at);
    } catch {
      return [];
    }
  }

  box.addEventListener("input", changed);
  box.addEventListener("blur", save);
  addEventListener("online", save);

  form.addEventListener("click", (event) => {
    if (!event.target.closest("[value=write]")) return;
    event.preventDefault();
    box.focus();
    save();
  });

  // The journal and its export must have the last words typed.
  document.addEventListener("click", async (event) => {
    const link = event.target.closest("a[href]");
    if (!link || !unsaved.size || !event.isTrusted || event.ctrlKey || event.metaKey || event.shiftKey)
      return;
    const hadFailed = Boolean(fault);
    event.preventDefault();
    await save();
    // The first failure stops to say so. Whoever has been told may still leave.
    if (!unsaved.size || hadFailed) link.click();
    else {
      fields.pane.value = "journal";
      status.scrollIntoView({ block: "nearest" });
    }
  });

  document.addEventListener("visibilitychange", () => {
    if (document.hidden) for (const draft of unsaved.values()) send(draft, true).then(report);
  });
  addEventListener("beforeunload", (event) => {
    if (isAtRisk()) event.preventDefault();
  });

  // A choice carries the box too, so its answer tells whether the box may be cleared.
  form.addEventListener("htmx:beforeRequest", () => (carried = inBox()));
  form.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target !== board() || target.dataset.writing === "refused") return;
    forget(carried);
    if (target.dataset.scene !== scene && fields.version.value === carried.version) openEntry("", "");
    scene = target.dataset.scene;
    if (!unsaved.size) fault = "";
    report();
  });

  const left = leftOnShelf();
  for (const draft of left) unsaved.set(draft.key, draft);
  const latest = left.pop();
  if (box.value !== fields["initial-writing"].value) changed();
  else if (latest && Number(latest.turn) >= Number(scene)) openEntry(latest.writing, latest.key);
  report();
  save();
})();
