// Applying the server's updates (casefiles/play/updates.py) without disturbing typing, focus or scroll.
// docs/architecture.md lists the attributes that elements declare, and the events that are sent.
import { all, byId, emit, reveal, table, version } from "./page.js";

const READERS_STATE = ["open", "checked", "selected"];

/** What the reader has done to an element, or a script on their behalf, which the server knows nothing of. */
function isKept(name, element) {
  if (name === "value" && element.matches("textarea, input[type=text]")) return true;
  return READERS_STATE.includes(name) || Boolean(element.dataset?.keep?.split(" ").includes(name));
}

function put(region, fresh, after) {
  const old = byId(fresh.id);
  if (old) {
    const callbacks = { beforeAttributeUpdated: (name, element) => !isKept(name, element) };
    Idiomorph.morph(old, fresh, { morphStyle: "outerHTML", callbacks });
  }
  const element = byId(fresh.id) ?? fresh;
  const inPlace = element.parentNode === region && (element.previousElementSibling?.id ?? "") === after;
  if (!inPlace && after) byId(after).after(element);
  else if (!inPlace) region.prepend(element);
  htmx.process(element);
}

function replaceAll(region, elements) {
  const kept = new Set(elements.map((element) => element.id));
  for (const old of [...region.children]) if (!kept.has(old.id)) old.remove();
  elements.forEach((element, index) => put(region, element, elements[index - 1]?.id ?? ""));
}

function applyStep(step) {
  const { remove, region, after, whole, own, add } = step.dataset;
  const elements = [...step.content.children];
  if (remove) byId(remove)?.remove();
  else if (region) put(byId(region), elements[0], after);
  else if (add) elements.forEach((element) => put(byId(add), element, ""));
  else replaceAll(byId(whole ?? own), elements);
}

const signals = () => new Map(all("[data-signal]").map(({ dataset }) => [dataset.signal, dataset.value]));

/** `asked` is true if the reader asked for it, so that what it brings may take the keyboard. */
export function applyUpdate(update, asked = false) {
  const { from, to } = update.dataset;
  const before = { version: version(), signals: signals() };
  const fits = from === "" ? Number(to) >= before.version : Number(from) === before.version;
  const isOwn = ({ dataset }) => dataset.own ?? dataset.add;
  const steps = [...update.children].filter((step) => fits || isOwn(step));
  const own = steps.filter(isOwn).flatMap((step) => [...step.content.children].map((element) => element.id));
  steps.forEach(applyStep);
  if (fits) table.dataset.version = to;
  for (const [name, value] of signals()) {
    if (before.signals.get(name) !== value) emit(`table:${name}`, { value, own });
  }
  if (steps.length) emit("table:updated");
  if (version() !== before.version) emit("table:changed", { own });
  if (Number(to) > version()) emit("table:behind");
  const taker = own.map(byId).find((element) => asked && element?.dataset.autofocus);
  if (taker) reveal(taker.querySelector(taker.dataset.autofocus));
}
