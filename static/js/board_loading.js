// The board's script is no part of a first visit.
import { byId, on, table } from "./page.js";

function load() {
  if (table.dataset.view !== "board") return;
  import("./board.js").catch((error) => {
    // Without it, the board still works as lists and a plain form.
    byId("board").classList.add("ready");
    console.warn(error);
  });
}

export function loadBoardWhenOpened() {
  on("table:viewed", load);
  load();
}
