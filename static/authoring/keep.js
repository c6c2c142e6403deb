// Keeps what is typed in a form[data-author="USER"] in this browser until the server says that it is saved,
// so that it outlasts a reload, a closed tab and the end of a sign-in. Load it on the page that follows a
// save too: the admin's message of success there is the server's word.
// A form that came back unsaved has data-refused. Kept forms, and those with data-once, send only once.
(() => {
  const PREFIX = "typed:";
  const SENT = "typed-and-sent";
  const LONGEST = 30 * 24 * 3600 * 1000;
  const TOKEN = "csrfmiddlewaretoken";
  const PATIENCE = 5000;

  const cookie = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
  const cookieAtFirst = cookie();
  let sentAt = 0;
  document.addEventListener("submit", (event) => {
    const form = event.target;
    // Signing in again in another tab changes the token.
    if (form.elements[TOKEN] && cookie() && cookie() !== cookieAtFirst) form.elements[TOKEN].value = cookie();
    if (!form.matches("[data-author], [data-once]")) return;
    if (Date.now() - sentAt < PATIENCE) return event.preventDefault();
    sentAt = Date.now();
  });
  addEventListener("pageshow", () => (sentAt = 0));

  const read = (key) => ({ key, ...JSON.parse(localStorage.getItem(key)) });
  const entries = () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map(read);

  const sent = sessionStorage.getItem(SENT);
  sessionStorage.removeItem(SENT);
  if (sent && document.querySelector("body:not(.login) .messagelist .success")) localStorage.removeItem(sent);
  for (const old of entries()) if (Date.now() - old.at > LONGEST) localStorage.removeItem(old.key);

  function valuesOf(form) {
    const values = {};
    for (const [name, value] of new FormData(form)) {
      if (name !== TOKEN && typeof value === "string") (values[name] ??= []).push(value);
    }
    return values;
  }

  // Hidden fields say which version was edited, and are no reason to bring anything back.
  function isShown(form, values) {
    const isTyped = ([name]) => form.elements[name]?.type !== "hidden";
    const visible = (all) => JSON.stringify(Object.entries(all).filter(isTyped));
    return visible(values) === visible(valuesOf(form));
  }

  function putBack(form, values) {
    form.dispatchEvent(new CustomEvent("restoring", { detail: values }));
    for (const control of form.elements) {
      const typed = values[control.name] ?? [];
      const was = [control.value, control.checked].join();
      if (control.matches("[type=checkbox], [type=radio]")) control.checked = typed.includes(control.value);
      else if (typed.length && control.matches("input, select, textarea")) control.value = typed[0];
      if (was !== [control.value, control.checked].join())
        control.closest("details")?.setAttribute("open", "");
    }
    form.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function notice(form, text, buttons) {
    const box = Object.assign(document.createElement("div"), { className: "kept" });
    box.setAttribute("role", "status");
    box.append(text);
    for (const [label, onclick] of buttons) {
      const button = { type: "button", className: "act small", textContent: label, onclick };
      box.append(Object.assign(document.createElement("button"), button));
    }
    form.prepend(box);
    box.scrollIntoView({ block: "nearest" });
    return box;
  }

  function keep(form) {
    const page = `${PREFIX}${form.dataset.author} ${form.id} ${location.pathname}${location.search} `;
    const refused = "refused" in form.dataset;
    // Each tab has an entry of its own, so that two tabs on one page do not overwrite each other.
    const key = refused && sent?.startsWith(page) ? sent : page + Math.random();
    let latest = null;
    const store = (left) => latest && localStorage.setItem(key, JSON.stringify({ ...latest, left }));
    const note = () => {
      latest = { at: Date.now(), values: valuesOf(form) };
      store(false);
    };
    form.addEventListener("input", note);
    form.addEventListener("submit", () => latest && (note(), sessionStorage.setItem(SENT, key)));
    addEventListener("pagehide", () => key in localStorage && store(true));
    if (refused) return note();

    const earlier = entries().filter((one) => one.key.startsWith(page));
    for (const one of earlier) if (isShown(form, one.values)) localStorage.removeItem(one.key);
    const found = earlier
      .filter((one) => one.key in localStorage)
      .sort((a, b) => b.left - a.left || b.at - a.at)[0];
    if (!found) return;
    const time = new Date(found.at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

    function bringBack() {
      localStorage.removeItem(found.key);
      putBack(form, found.values);
      const text = `What you typed here on ${time} has been brought back. It is not saved yet.`;
      notice(form, text, [["Discard it", startAgain]]);
    }
    function startAgain() {
      if (!confirm("Discard all that is unsaved on this page?")) return;
      localStorage.removeItem(key);
      form.dispatchEvent(new Event("discarding"));
      form.reset();
      location.reload();
    }
    if (found.left) return bringBack();
    const text = `What was typed on this page on ${time}, perhaps in a tab that is still open, is not saved.`;
    const offer = notice(form, text, [
      ["Bring it here", () => (offer.remove(), bringBack())],
      ["Discard it", () => (offer.remove(), localStorage.removeItem(found.key))],
    ]);
  }
  document.querySelectorAll("form[data-author]").forEach(keep);
})();
