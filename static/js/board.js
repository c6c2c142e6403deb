// The board's script, which is loaded when the board is first opened.
import { watchCamera } from "./board_camera.js";
import { putDown, watchDragging } from "./board_dragging.js";
import { draw, isPinboard } from "./board_drawing.js";
import { watchEditor } from "./board_editor.js";
import { restoreFocus, setTabStop, watchKeys } from "./board_keys.js";
import { isStep } from "./board_steps.js";
import { pickedCards, showPicks, TOOLS } from "./board_tools.js";
import { byId, on, onPress, table } from "./page.js";

const root = byId("board");
const view = root.closest(".view");
const roomy = matchMedia("(min-width: 40rem) and (min-height: 30rem)");
// Null until this screen has chosen.
let wantsLists = stored.get("board-as-lists");
let drawnAtSize = "";

const sizeOfView = () => `${view.clientWidth} ${view.clientHeight}`;

function refresh() {
  // There is no board while an event's table waits to start, nor once this seat is gone.
  if (table.dataset.view !== "board" || !byId("board-form")) return;
  const asLists = wantsLists ?? !roomy.matches;
  root.classList.toggle("pinboard", !asLists);
  root.classList.toggle("lists", asLists);
  view.querySelector("[data-board=lists]").setAttribute("aria-pressed", asLists);
  draw();
  drawnAtSize = sizeOfView();
  showPicks();
  setTabStop();
  restoreFocus();
}

function switchLook() {
  putDown();
  wantsLists = isPinboard();
  stored.set("board-as-lists", wantsLists);
  root.scrollTop = 0;
  refresh();
}

watchCamera(isPinboard);
watchDragging();
watchEditor();
watchKeys();
onPress("data-board", (name, button) =>
  name === "lists" ? switchLook() : TOOLS[name](pickedCards(), button),
);
root.addEventListener("change", showPicks);
on("table:updated", refresh);
on("table:viewed", refresh);
on("write:queued", (write) => isStep(write) && refresh());
on("write:settled", ({ write }) => isStep(write) && refresh());
new ResizeObserver(() => sizeOfView() !== drawnAtSize && refresh()).observe(view);
view.classList.add("live");
root.classList.add("ready");
refresh();
// Once the cards have been painted in their first places, they get their pictures, and glide to later ones.
requestAnimationFrame(() => requestAnimationFrame(() => root.classList.add("painted")));
