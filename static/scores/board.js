// An event's board asks for news every two seconds. It is redrawn only when there is some.
(() => {
  const board = document.querySelector("[data-live]");
  let shown;
  board.addEventListener("htmx:beforeSwap", ({ detail }) => {
    // A host who has been signed out is sent the sign-in page, which must not land inside the board.
    if (detail.xhr.status === 200 && new URL(detail.xhr.responseURL).pathname !== location.pathname)
      location.reload();
    if (detail.serverResponse === shown || !detail.serverResponse.includes("event-state"))
      detail.shouldSwap = false;
    else shown = detail.serverResponse;
  });
})();
