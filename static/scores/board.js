// An event's pages ask for news every second or two, and are redrawn only when there is some.
(() => {
  const board = document.querySelector("[data-live]");
  const outOfTouch = document.getElementById("out-of-touch");
  const signedOut = document.getElementById("signed-out");
  const PATIENCE = 6000;
  // Longer than a write may wait for the database. A page that was stopped on its way tells nobody.
  const TIME_TO_LEAVE = 30_000;
  let shown;
  let leavingUntil = 0;

  function redraw(html) {
    const beforeAttributeUpdated = (name) => name !== "open";
    Idiomorph.morph(board, html, { morphStyle: "innerHTML", callbacks: { beforeAttributeUpdated } });
    document.dispatchEvent(new Event("board:updated"));
  }

  async function ask() {
    const waiting = new AbortController();
    const timer = setTimeout(() => waiting.abort(), PATIENCE);
    let answered = false;
    let sentAway = false;
    let gone = false;
    try {
      const options = { headers: { "HX-Request": "true" }, signal: waiting.signal, redirect: "manual" };
      const response = await fetch(location.pathname, options);
      // The sign-in has ended, or the reveal has.
      sentAway = response.type === "opaqueredirect";
      gone = response.status === 404;
      const html = await response.text();
      answered = response.ok;
      if (answered && html !== shown) redraw((shown = html));
    } catch {
      // The notice below says so.
    }
    clearTimeout(timer);
    // A message that is being typed stays, since sending it will ask for a new sign-in and keep the words.
    const staying = sentAway && Boolean(document.querySelector("[name=message]")?.value);
    if ((sentAway || gone) && !staying) moveOn();
    signedOut.hidden = !staying;
    outOfTouch.hidden = answered || sentAway || gone;
    board.classList.toggle("stale", !answered);
    setTimeout(ask, board.querySelector(".slide") ? 700 : 2000);
  }

  /** A reload would cancel a page that is on its way, and that page's request may be what ended this one. */
  function moveOn() {
    if (Date.now() < leavingUntil) return;
    leave();
    location.reload();
  }

  function leave() {
    leavingUntil = Date.now() + TIME_TO_LEAVE;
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

  // Safari on an iPad or iPhone has no beforeunload.
  for (const name of ["beforeunload", "submit"]) addEventListener(name, leave);
  addEventListener("click", (event) => event.target.closest("a[href]") && leave());
  addEventListener("pageshow", () => (leavingUntil = 0));

  setTimeout(ask, 1000);
  if (board.closest(".big-screen")) turnPages();
})();
