// Picking the two cards to compare.
import { openTab } from "./layout.js";
import { byId, onPress, table } from "./page.js";

let picked = [];

function pick(box) {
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
