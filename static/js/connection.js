// Staying in step: a socket where there can be one, polling where there cannot, and a banner when there is neither.
import { address, applyUpdate, byId, table, version } from "./updates.js";

const POLL_MS = 1500;
const LONGEST_RETRY_MS = 15000;
// The server sends something at least every 25 seconds.
const SILENCE_MS = 60000;

let socket = null;
let lastHeard = 0;
let failures = 0;
let nextAttempt = 0;
let polling = false;
let gone = false;

function setOnline(online) {
  const returned = online && !byId("offline").hidden;
  byId("offline").hidden = online || gone;
  if (returned) {
    nextAttempt = 0;
    document.dispatchEvent(new Event("table:online"));
  }
}

function loseSeat() {
  gone = true;
  byId("gone").hidden = false;
  for (const part of table.querySelectorAll(".stage, .side, #pause, #news, #tracker")) part.remove();
  table.dataset.connection = "gone";
}

/** Record how a request ended; status 0 means that it never arrived. True if its answer is an update. */
export function noteOutcome(status, postedTo) {
  const arrived = ![0, 502, 504].includes(status);
  setOnline(arrived);
  if (postedTo && arrived) {
    const resent = /\/(answer|note)\/$/.test(postedTo);
    if (resent) byId("unsaved").hidden = status < 500;
    byId("failed").hidden = status < 400 || (resent && status >= 500);
  }
  return status === 200;
}

/** Ask the server outside htmx. `whole` asks for every region, not only the changed ones. */
export async function request(url, { body, whole = false } = {}) {
  const headers = { "HX-Request": "true", "X-Version": whole ? "" : version() };
  let response, html;
  try {
    response = await fetch(url, {
      method: body ? "POST" : "GET",
      body,
      headers,
      signal: AbortSignal.timeout(10000),
    });
    html = await response.text();
  } catch {
    noteOutcome(0);
    return null;
  }
  if (response.status === 404 && url === address) loseSeat();
  if (gone || !noteOutcome(response.status, body && url)) return null;
  return { headers: response.headers, apply: () => receive(html) };
}

export function receive(html) {
  if (!gone && !applyUpdate(html)) catchUp();
}

export async function catchUp(whole = false) {
  (await request(address, { whole }))?.apply();
}

function drop() {
  if (socket) {
    socket.onclose = socket.onmessage = socket.onopen = null;
    socket.close();
  }
  socket = null;
  nextAttempt = Date.now() + Math.min(LONGEST_RETRY_MS, 500 * 2 ** failures++);
  table.dataset.connection = "polling";
  poll();
}

function connect() {
  const url = new URL(
    `${address}socket?version=${version()}&language=${document.documentElement.lang}`,
    location,
  );
  url.protocol = url.protocol.replace("http", "ws");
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
  socket.onmessage = ({ data }) => {
    lastHeard = Date.now();
    if (data) receive(data);
  };
  socket.onclose = drop;
}

async function poll() {
  if (polling) return;
  polling = true;
  await catchUp().finally(() => {
    polling = false;
  });
}

function tend() {
  if (gone) return;
  if (socket && Date.now() - lastHeard > SILENCE_MS) drop();
  if (socket?.readyState !== 1 || !byId("offline").hidden) poll();
  if (!socket && Date.now() >= nextAttempt && byId("offline").hidden) connect();
  const room = table.querySelector("[data-expires]");
  if (room && Date.now() > room.dataset.expires * 1000) {
    delete room.dataset.expires;
    catchUp(true).then(() => delete room.dataset.expires);
  }
  if (!byId("unsaved").hidden) document.dispatchEvent(new Event("table:online"));
}

export function keepConnected() {
  connect();
  setInterval(tend, POLL_MS);
  // A phone that slept may hold a socket that looks open and is not.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && !gone) poll();
  });
  window.addEventListener("offline", () => {
    if (!gone) poll();
  });
}
