// "Surprise me", and the way back to a face that was better.
export function portraitMaker(maker) {
  const earlier = [];
  const undo = maker.find("[data-undo]");
  const address = maker.find("[data-surprises]").dataset.surprises;

  function show(portrait) {
    for (const [name, value] of Object.entries(portrait)) {
      if (maker.form.elements[name]) maker.form.elements[name].value = value;
    }
    undo.disabled = !earlier.length;
    maker.changed();
  }

  for (const button of maker.panel.querySelectorAll("[data-sitter]")) {
    button.addEventListener("click", async () => {
      const portrait = await maker.fetch(`${address}?${maker.query}&sitter=${button.dataset.sitter}`, "json");
      if (!portrait) return;
      earlier.push(Object.fromEntries(new FormData(maker.form)));
      show(portrait);
    });
  }
  undo.addEventListener("click", () => show(earlier.pop()));
}
