// What every page needs before it is painted: the reader's text size, and one action for a double click.
(() => {
  const root = document.documentElement;
  const SIZES = [0.85, 1, 1.15, 1.3, 1.5];

  // Storage can be full or forbidden, and nothing may depend on it.
  window.stored = {
    get(key) {
      try {
        return JSON.parse(localStorage.getItem(key));
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        if (value === null) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify(value));
      } catch {
        /* The page still holds it. */
      }
    },
  };

  let size = SIZES.includes(stored.get("text-size")) ? stored.get("text-size") : 1;
  root.style.setProperty("--text-size", size);
  root.classList.add("scripted");

  document.addEventListener(
    "click",
    (event) => {
      const step = event.target.closest("[data-text-size]")?.dataset.textSize;
      if (step) {
        size = SIZES[SIZES.indexOf(size) + Number(step)] ?? size;
        root.style.setProperty("--text-size", size);
        stored.set("text-size", size);
      }
      // The first click may already have put another lead under the pointer.
      const submits = event.target.closest("form button:not([type=button])");
      if (event.detail > 1 && submits && !submits.closest("[data-repeats]")) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    true,
  );
})();
