// Every write of this screen: sent one at a time and in order, kept across a reload, and applied once.
// One that declares `data-retry` waits for a lost connection. Any other is never made late.
import { address, byId, emit, on, randomKey, table } from "./page.js";

const STORE = `outbox ${address}`;
const NOT_REACHED = [0, 408, 502, 504];
const OUT_OF_SERVICE = 503;

const courier = byId("courier");
const sender = randomKey();
let numbered = 0;
let sending = false;
let stuck = false;
let heard = {};

// What an earlier page left behind may have been sent, and is no longer what anybody is waiting for.
let queue = (stored.get(STORE) ?? []).map((write) => ({
  ...write,
  focus: "",
  sent: true,
  late: !write.retry,
}));

export const isCourier = (element) => element === courier;
export const waitingWrites = () => queue;
const isSame = (one, other) => one.sender === other.sender && one.number === other.number;

/** Another tab of this seat may keep writes under the same name. */
function store(write, kept) {
  const writes = (stored.get(STORE) ?? []).filter((other) => !isSame(other, write));
  if (kept) writes.push(write);
  stored.set(STORE, writes.length ? writes : null);
}

/** For scripts. `fields` maps names to lists of values; `label` names the write if it has to be reported. */
export function send(path, fields, { retry = false, label = "", focus = "", form = "" } = {}) {
  const write = { sender, number: ++numbered, path, fields, retry, label, focus, form };
  const repeats = (other) => other.path === path && JSON.stringify(other.fields) === JSON.stringify(fields);
  if (!retry && queue.some((other) => !other.late && repeats(other))) return;
  queue.push(write);
  store(write, true);
  emit("write:queued", write);
  if (!retry && (stuck || !navigator.onLine || table.hasAttribute("data-offline"))) settle(write, "not-made");
  else if (!stuck) flush();
}

export function post(path, formData, form, button) {
  const declared = (name) => button?.getAttribute(name) ?? form.getAttribute(name);
  const fields = Object.fromEntries([...formData.keys()].map((name) => [name, formData.getAll(name)]));
  const typed = [...form.querySelectorAll("input[type=text]")].map((box) => box.value);
  const label = declared("data-label") ?? [button?.textContent, ...typed].join(" ");
  send(path, fields, {
    retry: declared("data-retry") !== null,
    focus: declared("data-focus") ?? "",
    label: label.replace(/\s+/g, " ").trim(),
    form: form.getAttribute("id") ?? "",
  });
}

/** `result` is the server's (`Outcome` in casefiles/play/views/acting.py), or "failed" or "held-back". */
function settle(write, result, details = {}) {
  queue = queue.filter((other) => other !== write);
  store(write, false);
  emit("write:settled", { ...details, write, result });
}

const timelyWrites = () => queue.filter((write) => !write.retry && !write.late);

/** Only the server knows whether a write that left was made, so it is asked when it can be reached. */
function giveUpTimelyWrites(status) {
  for (const write of timelyWrites()) {
    write.late = write.sent && status !== OUT_OF_SERVICE;
    if (write.late) emit("write:in-doubt", write);
    else settle(write, "not-made");
  }
}

async function deliver(write) {
  heard = { status: 0 };
  write.sent = true;
  const headers = { "X-Write": `${write.sender} ${write.number}${write.late ? " late" : ""}` };
  // htmx rejects when there is no answer, which `heard` already says.
  await htmx.ajax("POST", write.path, { source: courier, headers, values: write.fields }).catch(() => {});
  const { status, outcome } = heard;
  stuck = NOT_REACHED.includes(status) || status === OUT_OF_SERVICE;
  if (stuck) {
    for (const waiting of queue) waiting.focus = "";
    giveUpTimelyWrites(status);
    emit("write:stuck", { outOfService: status === OUT_OF_SERVICE });
  } else {
    settle(write, outcome?.result ?? "failed", outcome);
  }
  // Taps that were made before the pause could be seen would replace the card that it holds.
  if (outcome?.result === "paused") timelyWrites().forEach((other) => settle(other, "held-back"));
}

export async function flush() {
  if (sending) return;
  sending = true;
  stuck = false;
  while (queue.length && !stuck) await deliver(queue[0]);
  stuck &&= queue.length > 0;
  sending = false;
  table.toggleAttribute("data-sending", queue.length > 0);
}

on("write:queued", () => table.toggleAttribute("data-sending", true));
on("write:settled", () => table.toggleAttribute("data-sending", queue.length > 0));
courier.addEventListener("table:outcome", ({ detail }) => (heard.outcome = detail));
courier.addEventListener("htmx:afterOnLoad", ({ detail }) => (heard.status = detail.xhr.status));
