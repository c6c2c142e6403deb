// Counts down to each [data-ends-at], by the server's time: a tablet's own clock may be far out.
(() => {
  let ahead = null;
  let askedAt = 0;

  async function learnServersTime() {
    if (Date.now() - askedAt < 60_000) return;
    askedAt = Date.now();
    const anyFile = document.querySelector("link[rel=stylesheet]").href;
    const response = await fetch(anyFile, { method: "HEAD", cache: "no-store" }).catch(() => null);
    const time = Date.parse(response?.headers.get("Date"));
    // The header is rounded down to a second.
    if (time) ahead = time + 500 - Date.now();
  }

  function tick() {
    for (const clock of document.querySelectorAll("[data-ends-at]")) {
      if (ahead === null) learnServersTime();
      const left = Math.max(0, Math.round(clock.dataset.endsAt - (Date.now() + (ahead ?? 0)) / 1000));
      const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
      if (clock.textContent !== text) clock.textContent = text;
    }
  }

  tick();
  setInterval(tick, 250);
  for (const name of ["table:updated", "board:updated"]) document.addEventListener(name, tick, true);
})();
