// Narrows the workbench's list to the cards that hold every word typed, whatever their case and accents.
(() => {
  const box = document.getElementById("card-search");
  if (!box) return;
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
  const cards = [...document.querySelectorAll("[data-words]")].map((row) => [row, plain(row.dataset.words)]);
  box.addEventListener("input", () => {
    const wanted = plain(box.value).split(/\s+/);
    for (const [row, words] of cards) row.hidden = !wanted.every((word) => words.includes(word));
    const found = cards.filter(([row]) => !row.hidden).length;
    document.getElementById("card-count").textContent = box.value ? `${found} of ${cards.length} cards` : "";
  });
})();
