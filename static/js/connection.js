// Staying in step: a socket where there can be one, polling where there cannot, and a banner when there is neither.
import { flush } from "./outbox.js";
import { all, byId, emit, on, table, version } from "./page.js";
import { applyUpdate } from "./updates.js";

const POLL_MS = 1500;
const LONGEST_RETRY_MS = 15000;
// The server sends something at least every 25 seconds.
const SILENCE_MS = 60000;
const BAD_GATEWAY = [502, 504];

const poller = byId("poller");
const refreshed = new Set();
let socket = null;
let lastHeard = 0;
let failures = 0;
let nextAttempt = 0;
let wantsEverything = false;

const isGone = () => table.dataset.connection === "gone";
const isOffline = () => table.hasAttribute("data-offline");

function setOnline(online) {
  const returned = online && isOffline();
  table.toggleAttribute("data-offline", !online && !isGone());
  byId("offline").hidden = !isOffline();
  if (returned) {
    nextAttempt = 0;
    flush();
  }
}

function poll() {
  if (!isGone()) htmx.trigger(poller, "poll");
}

function heard({ xhr, requestConfig }) {
  setOnline(!BAD_GATEWAY.includes(xhr.status));
  if (xhr.status === 200 && requestConfig.headers["X-Version"] === "") wantsEverything = false;
  if (xhr.status !== 404) return;
  if (requestConfig.elt !== poller) return poll();
  table.dataset.connection = "gone";
  emit("table:gone");
}

function drop() {
  if (socket) {
    socket.onclose = socket.onmessage = socket.onopen = null;
    socket.close();
  }
  socket = null;
  nextAttempt = Date.now() + Math.min(LONGEST_RETRY_MS, 500 * 2 ** failures++);
  if (!isGone()) table.dataset.connection = "polling";
  poll();
}

function receive({ data }) {
  lastHeard = Date.now();
  if (!data || isGone()) return;
  const holder = document.createElement("template");
  holder.innerHTML = data;
  applyUpdate(holder.content.firstElementChild);
}

function connect() {
  const url = new URL(table.dataset.socket, location);
  url.protocol = url.protocol.replace("http", "ws");
  url.search = new URLSearchParams({ version: version(), language: document.documentElement.lang });
  lastHeard = Date.now();
  try {
    socket = new WebSocket(url);
  } catch {
    return drop();
  }
  socket.onopen = () => {
    failures = 0;
    table.dataset.connection = "socket";
    setOnline(true);
  };
  socket.onmessage = receive;
  socket.onclose = drop;
}

/** Something may lapse with no change to the game, as a room's code does. */
function noticeStaleParts() {
  for (const { dataset } of all("[data-stale-at]")) {
    if (Date.now() < dataset.staleAt * 1000 || refreshed.has(dataset.staleAt)) continue;
    refreshed.add(dataset.staleAt);
    wantsEverything = true;
  }
}

function tend() {
  if (isGone()) return;
  noticeStaleParts();
  if (socket && Date.now() - lastHeard > SILENCE_MS) drop();
  if (socket?.readyState !== 1 || isOffline() || wantsEverything) poll();
  if (isOffline()) return;
  if (!socket && Date.now() >= nextAttempt) connect();
  flush();
}

export function keepConnected() {
  on("htmx:afterOnLoad", heard);
  on("htmx:sendError", () => setOnline(false));
  on("htmx:timeout", () => setOnline(false));
  on("table:behind", poll);
  poller.addEventListener("htmx:configRequest", ({ detail }) => {
    if (wantsEverything) detail.headers["X-Version"] = "";
  });
  // A phone that slept may hold a socket that looks open and is not.
  document.addEventListener("visibilitychange", () => document.hidden || poll());
  window.addEventListener("offline", poll);
  window.addEventListener("online", poll);
  connect();
  flush();
  setInterval(tend, POLL_MS);
}
