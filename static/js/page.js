// What all of the table's scripts share. They talk through events on the table's element.

export const table = document.getElementById("table");
export const address = table.dataset.address;
export const version = () => Number(table.dataset.version);
export const byId = (id) => document.getElementById(id);
export const all = (selector) => [...table.querySelectorAll(selector)];

export function emit(name, detail = {}, source = table) {
  source.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
}

export function on(name, listener) {
  table.addEventListener(name, (event) => listener(event.detail, event));
}

/** Take over clicks on elements with this attribute, before htmx can follow their links. */
export function onPress(attribute, listener) {
  const take = (event) => {
    const control = event.target.closest(`[${attribute}]`);
    if (!control) return;
    event.preventDefault();
    event.stopPropagation();
    listener(control.getAttribute(attribute), control);
  };
  table.addEventListener("click", take, true);
}

/** Give an element the keyboard. Whoever hides it hears `table:reveal` first, and brings it into view. */
export function reveal(element) {
  if (!element) return;
  emit("table:reveal", {}, element);
  element.focus({ preventScroll: true });
}

// crypto.randomUUID is withheld on plain HTTP; getRandomValues is not.
export const randomKey = () =>
  [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
