// Marks a tester's comment done without leaving the page, on which there may be unsaved text.
document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("[data-comment]")) return;
  event.preventDefault();
  const body = new FormData(form, event.submitter);
  const response = await askServer(form.action, body, { Accept: "text/plain" }).catch(() => null);
  form.querySelector("[role=status]").textContent = response ? "" : "Not saved. Reload, and try again.";
  if (!response) return;
  const done = form.classList.toggle("done", body.get("done") === "1");
  form.querySelector(done ? "button.if-done" : "button.if-open").focus();
});
