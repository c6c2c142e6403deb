// While the solution is told, every screen faces the stage at each step.
import { byId, emit, on, table } from "./page.js";

const isTelling = () => byId("telling") !== null;
const markTable = () => table.toggleAttribute("data-telling", isTelling());

function faceStage() {
  const heading = byId("stage").querySelector("h2");
  if (heading && !document.activeElement.matches("textarea, input[type=text]"))
    emit("table:reveal", {}, heading);
}

export function watchTelling() {
  markTable();
  on("table:updated", markTable);
  on("table:told", faceStage);
}
