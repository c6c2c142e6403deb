// The table's script. htmx sends the page's plain forms and links; the answers are applied here.
import { settleAnswer, watchAnswers } from "./answers.js";
import { catchUp, keepConnected, noteOutcome, receive } from "./connection.js";
import { watchNotes } from "./notes.js";
import { faceStage, openTab, scrollToTop, watchPanels } from "./panels.js";
import { byId, table, version } from "./updates.js";

const REVEALS = /\/(take|compare|finish)\/$/;
const READS = /\/(pages\/[^/]+|envelope)\/$/;

function beforeRequest({ detail }) {
  detail.headers["X-Version"] = version();
}

// Listening on the request itself, since its form may have left the page by the time it is answered.
function whenSent({ detail: { xhr, requestConfig } }) {
  xhr.addEventListener("loadend", () => answered(xhr, requestConfig));
}

function answered(xhr, { elt: source, path, verb, formData, triggeringEvent }) {
  if (source.id === "search" && !xhr.status) return; // Overtaken by the next letter typed.
  const arrived = noteOutcome(xhr.status, verb === "post" && path);
  const done = arrived && !xhr.getResponseHeader("X-Declined");
  if (path.endsWith("/answer/"))
    settleAnswer(source, formData.get("text"), done ? "saved" : arrived ? "declined" : "unsent");
  if (xhr.status === 404) catchUp();
  if (!arrived) return;
  if (verb === "post") byId("notice").replaceChildren();
  receive(xhr.responseText);
  if (done && source.matches("[data-clears], #comparing")) source.reset();
  if (done) moveFocus(path, triggeringEvent?.submitter?.dataset.opensTab);
  else byId("notice").querySelector("input[type=text]")?.focus();
  // Whatever had the keyboard may have left the page.
  if (document.activeElement === document.body)
    table.querySelector(`[data-panel="${table.dataset.tab}"]`)?.focus({ preventScroll: true });
}

function moveFocus(path, tab) {
  // The newest leads are at the top.
  if (path.endsWith("/take/")) scrollToTop("leads");
  if (tab) openTab(tab);
  else if (READS.test(path)) faceStage({ closeReader: false });
  else if (path.endsWith("/take/") && byId("pause").firstElementChild)
    byId("pause").querySelector("h2").focus();
  else if (REVEALS.test(path) || path.endsWith("/show/")) faceStage({ closeReader: true });
}

// Set here and not by hx-swap, which a form stops inheriting once a pushed update has removed it.
htmx.config.responseHandling = [{ code: ".*", swap: false }];
table.addEventListener("htmx:configRequest", beforeRequest);
table.addEventListener("htmx:beforeSend", whenSent);
watchAnswers();
watchNotes();
watchPanels();
keepConnected();
