// The arrow keys, and a presenter's clicker, move the reveal.
(() => {
  const BUTTONS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "previous", PageUp: "previous" };
  document.getElementById("next").focus({ preventScroll: true });
  document.addEventListener("keydown", (event) => {
    const button = document.getElementById(BUTTONS[event.key]);
    if (!button || event.repeat || event.altKey || event.metaKey) return;
    event.preventDefault();
    button.click();
  });
})();
