// Keys, focus and drafts for the Sleuthsim board. The game itself plays without any of this.
(() => {
  const board = () => document.getElementById("sl-board");
  const box = () => document.getElementById("sl-writing");
  const trouble = document.getElementById("sl-trouble");
  const DRAFT = `sleuthsim-draft:${location.pathname}`;
  const KEYS_OFF = "sleuthsim-keys-off";
  let sent = null;

  // Storage throws in some private windows, where these are only conveniences.
  function stored(area, key, value) {
    try {
      if (value === undefined) return window[area].getItem(key) || "";
      window[area].setItem(key, value);
    } catch {
      return "";
    }
  }

  function centreMap() {
    const here = board().querySelector(".sl-here");
    const sheet = here?.closest(".sl-sheet");
    if (!sheet) return;
    const [room, frame] = [here.getBoundingClientRect(), sheet.getBoundingClientRect()];
    sheet.scrollLeft += room.left + room.width / 2 - frame.left - frame.width / 2;
    sheet.scrollTop += room.top + room.height / 2 - frame.top - frame.height / 2;
  }

  function namePickedCard() {
    const picked = board().querySelector("[name=shown]:checked");
    for (const label of board().querySelectorAll(".sl-picked")) label.textContent = picked.dataset.name;
  }

  function prepare() {
    const keys = document.getElementById("sl-keys");
    if (keys) {
      keys.checked = !stored("localStorage", KEYS_OFF);
      keys.parentElement.hidden = false;
    }
    namePickedCard();
    centreMap();
  }

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.target.closest("textarea, select") || !document.getElementById("sl-keys")?.checked) return;
    if (!/^[a-z]$/i.test(event.key)) return;
    const button = board().querySelector(`[data-key="${event.key.toUpperCase()}"]`);
    if (!button) return;
    event.preventDefault();
    button.click();
  });

  document.addEventListener("input", (event) => {
    if (event.target === box()) stored("sessionStorage", DRAFT, box().value);
    if (event.target.id === "sl-keys") stored("localStorage", KEYS_OFF, event.target.checked ? "" : "yes");
    if (event.target.name === "shown") namePickedCard();
    if (event.target.name === "area") centreMap();
  });

  document.addEventListener("htmx:beforeRequest", (event) => {
    if (event.detail.elt === board()) sent = { writing: box().value, scene: board().dataset.scene };
  });

  document.addEventListener("htmx:beforeSwap", () => {
    if (!sent) return;
    // Whatever was typed while the answer was on its way has not been saved.
    const typed = box().value;
    sent.since = typed.startsWith(sent.writing) ? typed.slice(sent.writing.length) : typed;
    sent.isTyping = document.activeElement === box() && typed !== sent.writing;
    sent.panel = document.activeElement.closest("section")?.getAttribute("aria-labelledby");
  });

  document.addEventListener("htmx:afterSwap", () => {
    if (!sent) return;
    trouble.hidden = true;
    box().value += sent.since;
    stored("sessionStorage", DRAFT, box().value);
    prepare();
    // Moving the focus now would turn the rest of a sentence into moves.
    if (sent.isTyping) box().focus();
    else showOutcome();
    sent = null;
  });

  function showOutcome() {
    const isNews = board().dataset.scene !== sent.scene || board().querySelector(".sl-refusal");
    const heading = document.getElementById((!isNews && sent.panel) || "sl-heading");
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    if (isNews && board().getBoundingClientRect().top < 0) board().scrollIntoView();
  }

  function report(message) {
    trouble.textContent = message;
    trouble.hidden = false;
    trouble.scrollIntoView({ block: "nearest" });
    sent = null;
  }
  for (const failure of ["htmx:sendError", "htmx:timeout"]) {
    document.addEventListener(failure, () =>
      report("The server could not be reached. Your writing is still in the box: try again."),
    );
  }
  document.addEventListener("htmx:responseError", ({ detail: { xhr } }) =>
    report(
      xhr.status === 503
        ? "The server could not save that: its disk may be full or its database away. Your writing is still in the box: try again."
        : `The server refused that (error ${xhr.status}). Reload the page: your writing is kept.`,
    ),
  );

  box().value ||= stored("sessionStorage", DRAFT);
  prepare();
})();
