// The debrief's two buttons: copying the result, and printing.
(() => {
  const MAP_PATIENCE = 5000;
  const message = document.getElementById("shared-message");

  document.querySelector("[data-copy]").addEventListener("click", async ({ currentTarget: button }) => {
    message.select();
    // A home network is no secure context, so it has no navigator.clipboard.
    const copied = await (navigator.clipboard?.writeText(message.value) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    if (copied) document.querySelector("[data-copied]").textContent = button.dataset.copy;
  });

  document.querySelector("[data-print]").addEventListener("click", async () => {
    // The map is drawn only once it has been in view.
    const waiting = () => document.querySelector(".map-drawing:not([hidden]) .map-window:empty");
    waiting()?.scrollIntoView();
    const until = Date.now() + MAP_PATIENCE;
    while (waiting() && Date.now() < until) await new Promise((resume) => setTimeout(resume, 100));
    print();
  });
})();
