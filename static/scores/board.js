// An event's pages ask for news every second or two, and are redrawn only when there is some.
(() => {
  const board = document.querySelector("[data-live]");
  const outOfTouch = document.getElementById("out-of-touch");
  const PATIENCE = 6000;
  let shown;

  function redraw(html) {
    const beforeAttributeUpdated = (name) => name !== "open";
    Idiomorph.morph(board, html, { morphStyle: "innerHTML", callbacks: { beforeAttributeUpdated } });
    document.dispatchEvent(new Event("board:updated"));
  }

  async function ask() {
    const waiting = new AbortController();
    const timer = setTimeout(() => waiting.abort(), PATIENCE);
    let answered = false;
    try {
      const options = { headers: { "HX-Request": "true" }, signal: waiting.signal, redirect: "manual" };
      const response = await fetch(location.pathname, options);
      // The sign-in has ended, or the reveal has, or the event is gone.
      if (response.type === "opaqueredirect" || response.status === 404) return moveOn();
      const html = await response.text();
      answered = response.ok;
      if (answered && html !== shown) redraw((shown = html));
    } catch {
      // The notice below says so.
    }
    clearTimeout(timer);
    outOfTouch.hidden = answered;
    board.classList.toggle("stale", !answered);
    setTimeout(ask, board.querySelector(".slide") ? 700 : 2000);
  }

  /** A message that is being typed stays, since sending it will ask for a new sign-in and keep the words. */
  function moveOn() {
    if (!document.querySelector("[name=message]")?.value) return location.reload();
    outOfTouch.hidden = false;
    board.classList.add("stale");
  }

  /** Nobody stands at a projector to scroll it, so a long board turns its own pages until it is touched. */
  function turnPages() {
    const EVERY = 8000;
    let touchedAt = 0;
    for (const name of ["pointerdown", "keydown", "wheel"])
      addEventListener(name, () => (touchedAt = Date.now()));
    const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
    setInterval(() => {
      const tables = board.querySelector(".event-state");
      if (!tables || innerWidth < 1000 || Date.now() - touchedAt < 8 * EVERY) return;
      const isAtTheEnd = tables.getBoundingClientRect().bottom <= innerHeight + 1;
      scrollTo({ top: isAtTheEnd ? 0 : scrollY + 0.8 * innerHeight, behavior });
    }, EVERY);
  }

  // The next page can come between the halves of a double click, with "Stop" where "Start" was.
  board.addEventListener("click", (event) => {
    if (event.detail > 1 && event.target.closest("[form=run]")) event.preventDefault();
  });

  setTimeout(ask, 1000);
  if (board.closest(".big-screen")) turnPages();
})();
