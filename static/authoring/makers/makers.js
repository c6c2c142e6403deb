// Opens a picture maker over the page, keeps its preview in step, and hands the picture to the page's form.
import { emblemMaker } from "./emblem.js";
import { planMaker } from "./plan.js";
import { portraitMaker } from "./portrait.js";

const MAKERS = { portrait: portraitMaker, plan: planMaker, emblem: emblemMaker };
const CHOICE = "select[name$='picture']";
const PAUSE = 80;
const FAILED = "The server did not answer, or you have been signed out. Your work is still here: try again.";
const REPLACE = "Replace the picture on this page? The old one stays in the case’s list of pictures.";
const page = document.getElementById("editing");
const dialog = document.getElementById("maker");
// Makers that were closed without being used, so that a slip of Escape loses nothing.
const setAside = new Map();

const descriptionOf = (choice, part = page) =>
  part.querySelector(`[name="${choice.name.replace(/picture$/, "alt")}"]`);

class Maker {
  isChanged = false;
  #turn = 0;
  #timer;

  constructor(html, query, choice, status) {
    const parsed = Object.assign(document.createElement("template"), { innerHTML: html });
    this.panel = document.adoptNode(parsed.content.querySelector(".maker"));
    Object.assign(this, { query, choice, status, page, form: this.find("[data-recipe]") });
    this.opening = JSON.parse(this.find("script").textContent);
    this.form.addEventListener("input", () => this.changed());
    this.find("[data-use]").addEventListener("click", () => this.#use());
    this.find("[data-close]").addEventListener("click", () => dialog.close());
    this.hooks = MAKERS[query.get("maker")](this) ?? {};
  }

  find = (selector) => this.panel.querySelector(selector);

  // Null if it failed, which the author has then been told.
  async fetch(address, read, body) {
    const answer = await askServer(address, body)
      .then((response) => response[read]())
      .catch(() => ({ error: FAILED }));
    this.find("[role=alert]").textContent = answer.error ?? "";
    return answer.error ? null : answer;
  }

  show() {
    const typed = descriptionOf(this.choice).value.trim();
    this.find("[data-own-words]").hidden = !typed || typed === this.opening.earlierDescription;
    this.hooks.shown?.();
    dialog.replaceChildren(this.panel);
    dialog.showModal();
  }

  changed() {
    this.isChanged = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#draw(), PAUSE);
  }

  async #draw(more = {}) {
    const turn = ++this.#turn;
    const body = new URLSearchParams([...new FormData(this.form), ...Object.entries(more)]);
    const drawn = await this.fetch(`${dialog.dataset.address}?${this.query}`, "json", body);
    if (drawn && turn === this.#turn) {
      this.find("[data-drawn]").src = drawn.image;
      this.find("[data-description]").textContent = drawn.description;
    }
    return drawn;
  }

  async #use() {
    if (this.panel.inert || (this.choice.value && !confirm(REPLACE))) return;
    clearTimeout(this.#timer);
    this.panel.inert = true;
    const drawn = await this.#draw({ _use: 1 });
    this.panel.inert = false;
    if (!drawn) return this.find("[data-use]").focus();
    page.dispatchEvent(new CustomEvent("picture-drawn", { detail: drawn }));
    this.choice.value = drawn.id;
    const keepsWords = this.find("[data-own-words]:not([hidden]) :checked");
    if (!keepsWords) descriptionOf(this.choice).value = drawn.description;
    const hasHotspots = [...page.querySelectorAll("#actions-rows [name$='-x']")].some(({ value }) => value);
    const notes = [
      keepsWords && "Check that your description still fits.",
      this.hooks.used ? this.hooks.used(drawn) : hasHotspots && "Check where the hotspots now lie.",
    ];
    this.status.textContent = ["Drawn. Save the page to keep it.", ...notes.filter(Boolean)].join(" ");
    for (const [key, maker] of setAside) if (maker.choice === this.choice) setAside.delete(key);
    dialog.close();
    page.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

async function open(button) {
  const buttons = button.closest(".makers");
  const choice = page.elements[buttons.dataset.choice];
  const status = buttons.querySelector("[role=status]");
  const query = new URLSearchParams({
    maker: button.dataset.maker,
    field: choice.name,
    picture: choice.value,
  });
  const key = query.toString();
  query.set("title", page.elements.title?.value ?? "");
  status.textContent = "";
  try {
    if (!setAside.has(key)) {
      const html = await (await askServer(`${dialog.dataset.address}?${query}`)).text();
      setAside.set(key, new Maker(html, query, choice, status));
    }
  } catch {
    status.textContent = FAILED;
    return;
  }
  if (!dialog.open) setAside.get(key).show();
}

for (const part of [page, ...[...page.querySelectorAll("template")].map((blank) => blank.content)]) {
  for (const choice of part.querySelectorAll(CHOICE)) {
    const buttons = document.getElementById("maker-buttons").content.firstElementChild.cloneNode(true);
    buttons.dataset.choice = choice.name;
    descriptionOf(choice, part)?.closest(".entry").before(buttons);
  }
}
page.addEventListener(
  "click",
  ({ target }) => target.closest("[data-maker]") && open(target.closest("button")),
);
// The page's own preview listens to the whole document.
dialog.addEventListener("input", (event) => event.stopPropagation());
dialog.addEventListener("submit", (event) => event.preventDefault());
addEventListener("beforeunload", (event) => {
  const isLaborious = (maker) => maker.isChanged && (maker.query.get("maker") === "plan" || dialog.open);
  if ([...setAside.values()].some(isLaborious)) event.preventDefault();
});
