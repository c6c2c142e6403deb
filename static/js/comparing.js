// Picking the two cards to compare.
import { openTab } from "./layout.js";
import { byId, onPress, table } from "./page.js";

let picked = [];

function pick(box) {
  // A card with lines of two colours is listed twice.
  for (const other of picked) if (other !== box && other.value === box.value) other.checked = false;
  picked = [...picked.filter((other) => other !== box && other.checked), box];
  while (picked.length > 2) picked.shift().checked = false;
}

export function watchComparing() {
  table.addEventListener("change", ({ target }) => target.name === "pair" && target.checked && pick(target));
  onPress("data-compare", (card) => {
    openTab("compare");
    byId("comparing").reset();
    const box = byId(`choice-${card}`)?.querySelector("input");
    box?.click();
    box?.focus();
  });
}
