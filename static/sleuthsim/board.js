// Keys, focus and tabs for the Sleuthsim board. The game itself plays without any of this.
(() => {
  const form = document.getElementById("sl-game");
  const board = () => document.getElementById("sl-board");
  const box = document.getElementById("sl-writing");
  const trouble = document.getElementById("sl-trouble");
  const KEYS_OFF = "sleuthsim-keys-off";
  let before = null;

  function centreMap() {
    const here = board().querySelector(".sl-here");
    const sheet = here?.closest(".sl-sheet");
    if (!sheet) return;
    const [room, frame] = [here.getBoundingClientRect(), sheet.getBoundingClientRect()];
    sheet.scrollLeft += room.left + room.width / 2 - frame.left - frame.width / 2;
    sheet.scrollTop += room.top + room.height / 2 - frame.top - frame.height / 2;
  }

  function prepare() {
    const keys = document.getElementById("sl-keys");
    if (keys) keys.checked = !stored.get(KEYS_OFF);
    const picked = board().querySelector("[name=shown]:checked")?.parentElement;
    if (picked) picked.parentElement.scrollLeft = picked.offsetLeft - picked.parentElement.clientWidth / 2;
    centreMap();
  }

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    // Anywhere in the journal's panel, a letter was meant for the journal.
    if (event.target.closest(".sl-writing") || !document.getElementById("sl-keys")?.checked) return;
    if (!/^[a-z]$/i.test(event.key)) return;
    const button = board().querySelector(`[data-key="${event.key.toUpperCase()}"]`);
    if (!button) return;
    event.preventDefault();
    button.click();
  });

  form.addEventListener("input", ({ target }) => {
    if (target.id === "sl-keys") stored.set(KEYS_OFF, target.checked ? null : true);
    if (target.name === "shown") board().querySelector(".sl-picked").textContent = target.dataset.name;
    if (target.name === "area" || target.name === "pane") centreMap();
  });

  form.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-write]")) return;
    form.elements.pane.value = "journal";
    box.focus();
  });

  form.addEventListener("htmx:beforeSwap", () => {
    before = {
      scene: board().dataset.scene,
      panel: document.activeElement.closest("section")?.getAttribute("aria-labelledby"),
      holdingsScroll: board().querySelector(".sl-holdings").scrollTop,
    };
  });

  form.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target !== board()) return;
    trouble.hidden = true;
    const isNews = board().dataset.scene !== before.scene;
    // Moving the focus now would turn the rest of a sentence into moves.
    const isTyping = document.activeElement === box;
    if (isNews && !isTyping) form.elements.pane.value = "scene";
    if (!isNews) board().querySelector(".sl-holdings").scrollTop = before.holdingsScroll;
    prepare();
    if (isTyping) return;
    const heading = document.getElementById((!isNews && before.panel) || "sl-heading");
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    const hasRefusal = board().querySelector(".sl-refusal");
    if ((isNews || hasRefusal) && form.getBoundingClientRect().top < 0) form.scrollIntoView();
  });

  function report(message) {
    trouble.textContent = message;
    trouble.hidden = false;
    trouble.scrollIntoView({ block: "nearest" });
  }
  for (const failure of ["htmx:sendError", "htmx:timeout"]) {
    form.addEventListener(failure, () => report("The server could not be reached. Try that again."));
  }
  form.addEventListener("htmx:responseError", ({ detail: { xhr } }) =>
    report(
      xhr.status === 503
        ? "The server could not save that: its disk may be full or its database away. Try again."
        : `The server refused that (error ${xhr.status}). Reload the page and try again.`,
    ),
  );

  prepare();
})();
