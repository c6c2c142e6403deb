// Gets a printout ready: places hotspots, fits the cards, and reports those with too much text.

import { fitBacks, fitCards, fitLeaf } from "./fitting.js";

const byId = (id) => document.getElementById(id);

async function measurePicture(image) {
  if (!image.complete) {
    await new Promise((settle) => ["load", "error"].forEach((name) => image.addEventListener(name, settle)));
  }
  // Some browsers give no natural size for an SVG that has only a viewBox.
  const { width, height } = image.naturalWidth
    ? { width: image.naturalWidth, height: image.naturalHeight }
    : image;
  image.parentElement.style.setProperty("--ratio", width / height || 1.5);
  await image.decode().catch(() => image.naturalWidth || (byId("broken").hidden = false));
}

function report(number, fault) {
  const text = `${byId("overfull").dataset.card.replace("#", number)}: ${fault}`;
  byId("overfull").hidden = false;
  byId("overfull")
    .querySelector("ul")
    .append(Object.assign(document.createElement("li"), { textContent: text }));
}

// Only the papers have a place for such sheets; among the cards, they would upset fronts and backs.
function addSheet(number, title, contents) {
  const template = byId("long-card");
  if (!template) return;
  const sheet = template.content.cloneNode(true);
  const label = sheet.querySelector("h2").lastChild;
  label.textContent = label.textContent.replace("#", number);
  sheet.querySelector("h3").textContent = title;
  sheet.querySelector("h3").after(contents);
  template.before(sheet);
}

function moveOff(card) {
  const { number, title } = card.dataset;
  const contents = card.querySelector(".contents");
  contents.remove();
  contents.querySelector(".figure")?.style.removeProperty("width");
  contents.querySelector(".figure")?.classList.remove("beside");
  card.style.fontSize = "9pt";
  card.querySelector(".elsewhere").hidden = false;
  addSheet(number, title, contents);
  report(number, title);
}

for (const spot of document.querySelectorAll(".spot")) {
  Object.assign(spot.style, { left: `${spot.dataset.x}%`, top: `${spot.dataset.y}%` });
}
// Every face is asked for by name: one that arrived after the measuring would move the text.
const fonts = [...document.fonts].map((font) => font.load());
await Promise.allSettled([...fonts, ...[...document.querySelectorAll(".figure img")].map(measurePicture)]);

fitCards(document.querySelectorAll(".front")).forEach(moveOff);
for (const back of fitBacks(document.querySelectorAll(".back"))) {
  report(back.dataset.number, byId("overfull").dataset.lock);
}
byId("measured")?.remove();
[...document.querySelectorAll(".leaf")]
  .filter((leaf) => !leaf.querySelector(".grid, .flaps"))
  .forEach(fitLeaf);
byId("fitting").textContent = byId("overfull").hidden ? byId("fitting").dataset.fits : "";
byId("print").disabled = false;
byId("print").addEventListener("click", () => window.print());
document.documentElement.classList.add("fitted");
