// Edits the case's texts in place. What is typed stays in this browser until the server says that it is saved.
(() => {
  const proof = document.getElementById("proof");
  const PREFIX = `corrected:${proof.dataset.author} ${location.pathname} `;
  const FAILED = "Not saved: the server did not answer, or you must sign in again. Your text is kept here.";
  const say = (form, words) => (form.querySelector("[role=alert]").textContent = words);
  // The entry that each open form keeps. Each tab has its own, so that two never overwrite each other.
  const entries = new Map();

  function keep(form) {
    const { entry, seen } = entries.get(form);
    const text = form.elements.text.value;
    const key = form.parentElement.dataset.key;
    // After a reload this text is brought into view, and the browser must not scroll away from it.
    history.scrollRestoration = "manual";
    if (text === seen) localStorage.removeItem(entry);
    else localStorage.setItem(entry, JSON.stringify({ key, seen, text }));
  }

  function open(passage, { text = passage.dataset.text, seen = text, entry = PREFIX + Math.random() } = {}) {
    const form = document.getElementById("correction").content.firstElementChild.cloneNode(true);
    const box = form.elements.text;
    box.value = text;
    box.setAttribute("aria-label", passage.dataset.name);
    box.toggleAttribute("data-prose", "prose" in passage.dataset);
    entries.set(form, { entry, seen });
    passage.classList.remove("saved");
    return passage.appendChild(form);
  }

  function close(form) {
    localStorage.removeItem(entries.get(form).entry);
    entries.delete(form);
    if (!entries.size) history.scrollRestoration = "auto";
    if (form.contains(document.activeElement)) form.parentElement.querySelector("button").focus();
    form.remove();
  }

  const send = (fields) =>
    askServer(location.pathname, new URLSearchParams(fields))
      .then((response) => response.json())
      .catch(() => ({ refusal: FAILED }));

  async function save(form) {
    const passage = form.parentElement;
    const state = entries.get(form);
    if (state.sending) return;
    const text = form.elements.text.value;
    state.sending = true;
    const reply = await send({ key: passage.dataset.key, seen: state.seen, text });
    state.sending = false;
    if ("text" in reply) {
      passage.dataset.text = state.seen = reply.text;
      passage.querySelector(".words").innerHTML = reply.html;
      form.classList.toggle("contested", Boolean(reply.refusal));
    }
    if (!form.isConnected) return;
    // More may have been typed while it was on its way.
    if (reply.refusal || form.elements.text.value !== text)
      return (say(form, reply.refusal ?? ""), keep(form));
    close(form);
    passage.classList.add("saved");
  }

  proof.addEventListener("click", ({ target }) => {
    const passage = target.closest(".passage");
    if (!passage || target.closest("a, form")) return;
    if (!target.closest("button") && !getSelection().isCollapsed) return;
    (passage.querySelector("form") ?? open(passage)).elements.text.focus();
  });
  proof.addEventListener("input", ({ target }) => keep(target.form));
  proof.addEventListener("submit", (event) => (event.preventDefault(), save(event.target)));
  proof.addEventListener("reset", (event) => {
    event.preventDefault();
    const form = event.target;
    const isChanged = form.elements.text.value !== entries.get(form).seen;
    if (!isChanged || confirm("Discard what you typed here?")) close(form);
  });
  proof.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!target.matches("textarea") || event.isComposing) return;
    if (key === "Escape") target.form.reset();
    if (key !== "Enter" || !(event.ctrlKey || event.metaKey || !("prose" in target.dataset))) return;
    event.preventDefault();
    save(target.form);
  });
  addEventListener("beforeunload", (event) => {
    if ([...entries].some(([form, { seen }]) => form.elements.text.value !== seen)) event.preventDefault();
  });

  const homeless = document.getElementById("homeless");
  const lost = [];
  for (const entry of Object.keys(localStorage).filter((one) => one.startsWith(PREFIX))) {
    const { key, seen, text } = JSON.parse(localStorage.getItem(entry));
    const passage = proof.querySelector(`[data-key="${key}"]`);
    if (passage?.dataset.text === text.trim()) {
      localStorage.removeItem(entry);
    } else if (passage) {
      localStorage.removeItem(entry);
      const form = open(passage, { text, seen });
      keep(form);
      say(form, "What you typed here has been brought back. It is not saved yet.");
      form.scrollIntoView({ block: "center" });
    } else {
      lost.push(entry);
      homeless
        .querySelector("div")
        .append(Object.assign(document.createElement("pre"), { textContent: text }));
      homeless.hidden = false;
    }
  }
  homeless.querySelector("button").addEventListener("click", () => {
    if (!confirm("Discard these texts?")) return;
    lost.forEach((entry) => localStorage.removeItem(entry));
    homeless.hidden = true;
  });
})();
