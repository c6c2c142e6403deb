// The htmx extension `table`: every request says which version it shows, writes go by the outbox,
// and every answer is an update.
import { isCourier, post } from "./outbox.js";
import { table, version } from "./page.js";
import { applyUpdate } from "./updates.js";

let internals;
let asked = false;

function beforeRequest({ elt, verb, path, formData, headers }) {
  if (verb === "post" && !isCourier(elt)) {
    // Safari 15 does not name a form's submitter, but htmx keeps track of it.
    post(path, formData, elt, internals.getInternalData(elt).lastButtonClicked);
    return false;
  }
  headers["X-Version"] ??= version();
  return true;
}

function beforeSwap(reply) {
  const source = reply.requestConfig.elt;
  asked = !source.hasAttribute("data-refresh");
  // Something that asked for a fresh copy of itself may have been closed meanwhile.
  reply.shouldSwap = reply.xhr.status === 200 && (asked || source.isConnected);
  // Set here and not by hx-swap, which a link stops inheriting once an update has removed it.
  reply.swapOverride = "update settle:0ms";
  reply.isError = false;
}

htmx.config.defaultSwapStyle = "none";
htmx.defineExtension("table", {
  init: (api) => (internals = api),
  onEvent(name, { detail }) {
    if (name === "htmx:configRequest") return beforeRequest(detail);
    if (name === "htmx:beforeSwap" && detail.target === table) beforeSwap(detail);
    return true;
  },
  handleSwap(style, _target, fragment) {
    if (style === "update") applyUpdate(fragment.firstElementChild, asked);
    return style === "update";
  },
});
