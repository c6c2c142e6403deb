// Applying the server's updates (casefiles/play/updates.py) without disturbing typing, focus or scroll.

export const table = document.getElementById("table");
export const address = table.dataset.address;
export const version = () => Number(table.dataset.version);
export const byId = (id) => document.getElementById(id);

// What the reader has done to an element, which the server knows nothing of.
function isReadersOwn(name, element) {
  if (name === "open" || name === "checked" || name === "selected") return true;
  if (name === "class") return element.matches(".read-aloud");
  if (name === "hidden") return element.matches(".note");
  return name === "value" && element.matches("[data-clears] input");
}

// An answer being typed keeps its text, and keeps `seen`, so that saving it notices what changed meanwhile.
function mayMorph(old, fresh) {
  if (!old.matches?.("form.answer") || !fresh.matches?.("form.answer")) return true;
  const { text, seen } = old.elements;
  return [seen.value, fresh.elements.text.value].includes(text.value.trim());
}

function morph(element, content, morphStyle) {
  const callbacks = {
    beforeNodeMorphed: mayMorph,
    beforeAttributeUpdated: (name, target) => !isReadersOwn(name, target),
  };
  Idiomorph.morph(element, content, { morphStyle, callbacks });
}

function put(region, element, after) {
  const old = byId(element.id);
  if (old) morph(old, element, "outerHTML");
  else if (after) byId(after).after(element);
  else region.prepend(element);
  htmx.process(byId(element.id));
}

function replaceAll(region, content) {
  const fresh = [...content.children];
  const kept = new Set(fresh.map((element) => element.id));
  for (const old of [...region.children]) if (!kept.has(old.id)) old.remove();
  fresh.forEach((element, index) => put(region, element, fresh[index - 1]?.id));
}

function applyStep(step) {
  const { remove, region, after, whole, own } = step.dataset;
  if (remove) byId(remove)?.remove();
  else if (region) put(byId(region), step.content.firstElementChild, after);
  else replaceAll(byId(whole ?? own), step.content);
}

const stagedId = () => byId("stage").querySelector(".on-stage, .result")?.id;

/** Returns false if this screen has missed a change and must catch up. */
export function applyUpdate(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  const update = holder.content.firstElementChild;
  const { from, to } = update.dataset;
  const whole = from === "";
  const fits = whole ? Number(to) >= version() : Number(from) === version();
  const before = { version: version(), staged: stagedId() };
  const steps = [...update.children].filter((step) => fits || step.dataset.own);
  steps.forEach(applyStep);
  if (fits) table.dataset.version = to;
  const detail = {
    changed: version() !== before.version,
    staged: stagedId() !== before.staged,
    own: steps.map((step) => step.dataset.own).filter(Boolean),
  };
  document.dispatchEvent(new CustomEvent("table:updated", { detail }));
  return Number(to) <= version();
}
