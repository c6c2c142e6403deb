// A button with `data-copy-address` copies that address, after its `data-words` if it has any.
// The element after it then says `data-done`, or shows the text where copying is not allowed.
(() => {
  // A home network is no secure context, so it has no navigator.clipboard.
  function copyBySelecting(text, button) {
    const box = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
    button.after(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    button.focus();
    return copied;
  }

  document.addEventListener("click", async ({ target }) => {
    const button = target.closest("[data-copy-address]");
    if (!button) return;
    const { words = "", copyAddress, done } = button.dataset;
    const text = `${words} ${new URL(copyAddress, location.href)}`.trim();
    const copied = await (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
      () => true,
      () => copyBySelecting(text, button),
    );
    button.nextElementSibling.textContent = copied ? done : text;
  });
})();
