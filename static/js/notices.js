// What this screen is told about its own writes. A message goes when its cause has gone.
import { all, byId, on, onPress } from "./page.js";

// Long enough to read one, when the game moves on at once.
const SHORTEST_SHOWING_MS = 6000;
// Each of these results has an alert with that id.
const REPORTED = ["not-made", "held-back", "failed"];

const shownAt = new WeakMap();
const passingNotices = () => all("#notice > [data-passing]");

/** Show one of the page's standing alerts, with one more thing quoted in it. */
function report(id, words) {
  const alert = byId(id);
  const quote = alert.querySelector("q");
  if (quote) quote.textContent = [alert.hidden ? "" : quote.textContent, words].filter(Boolean).join(" · ");
  alert.hidden = false;
}

function hide(...ids) {
  for (const id of ids) byId(id).hidden = true;
}

function queued(write) {
  // A note that saves itself is no sign that anybody has read the alerts.
  if (byId(write.form)?.hasAttribute("data-autosave")) return;
  for (const notice of passingNotices()) notice.remove();
  if (!byId("table").hasAttribute("data-offline")) hide(...REPORTED);
}

function settled({ write, result }) {
  if (write.late) hide("in-doubt");
  if (result !== "not-made") hide("unsaved");
  if (REPORTED.includes(result)) report(result, write.label);
}

/** The game has changed, and perhaps so has the reason for a refusal. */
function expire({ own }) {
  for (const notice of passingNotices().filter(({ id }) => !own.includes(id))) {
    const left = SHORTEST_SHOWING_MS - (Date.now() - (shownAt.get(notice) ?? 0));
    setTimeout(() => notice.remove(), Math.max(0, left));
  }
}

export function watchNotices() {
  on("write:queued", queued);
  on("write:settled", settled);
  on("write:in-doubt", ({ label }) => report("in-doubt", label));
  on("write:stuck", ({ outOfService }) => (byId("unsaved").hidden = !outOfService));
  on("outage", ({ message }) => all("[data-outage]").forEach((place) => (place.textContent = message)));
  on("draft:orphaned", ({ text }) => report("too-late", text));
  // Sent before the reply is applied, which may bring a new notice on the same topic.
  on("table:outcome", ({ notice }) => byId(notice)?.remove());
  on("table:updated", () =>
    passingNotices().forEach((one) => shownAt.has(one) || shownAt.set(one, Date.now())),
  );
  on("table:changed", expire);
  on("table:ended", ({ own }) => all("#notice > *").forEach((one) => own.includes(one.id) || one.remove()));
  onPress("data-dismiss", (_, control) => {
    const alert = control.closest(".alert");
    if (alert.parentElement.id === "notice") alert.remove();
    else alert.hidden = true;
  });
}
