// Marking without a page load, by keyboard. Marks are sent in turn, and shown only once they are saved.
(() => {
  const form = document.getElementById("marking");
  const problem = document.getElementById("not-marked");
  const groups = [...form.querySelectorAll(".groups li")];
  const VERDICTS = { ArrowRight: "right", ArrowLeft: "wrong" };
  const STEPS = { ArrowDown: 1, ArrowUp: -1 };
  let queue = Promise.resolve();
  let unsent = 0;

  const goTo = (group) => group?.querySelector("[name=right]").focus();

  async function send(button) {
    const body = new FormData(form);
    body.set(button.name, button.value);
    const options = { method: "POST", body, headers: { Accept: "application/json" } };
    const response = await fetch(location.pathname, options);
    // The sign-in has ended, and the page that follows a reload says so.
    if (response.status === 403) location.reload();
    return (await response.json()).refusal;
  }

  function mark(button) {
    const group = button.closest("li");
    group.classList.add("sending");
    unsent += 1;
    queue = queue.then(async () => {
      const refusal = await send(button).catch(() => problem.dataset.words);
      unsent -= 1;
      group.classList.remove("sending");
      group.classList.toggle("unsaved", Boolean(refusal));
      if (refusal) problem.textContent = `${group.querySelector("q").textContent}: ${refusal}`;
      problem.hidden = !form.querySelector(".unsaved");
      if (refusal) return;
      group.dataset.verdict = button.name;
      for (const one of group.querySelectorAll("button")) one.setAttribute("aria-pressed", one === button);
    });
  }

  form.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    event.preventDefault();
    mark(button);
  });

  form.addEventListener("keydown", (event) => {
    const at = groups.indexOf(event.target.closest("li"));
    const verdict = VERDICTS[event.key];
    if (at < 0 || event.altKey || event.metaKey || !(verdict || STEPS[event.key])) return;
    event.preventDefault();
    if (!verdict) return goTo(groups[at + STEPS[event.key]]);
    if (event.repeat) return;
    mark(groups[at].querySelector(`[name=${verdict}]`));
    goTo(groups.slice(at + 1).find((group) => group.dataset.verdict === "unsure") ?? groups[at + 1]);
  });

  addEventListener("beforeunload", (event) => unsent && event.preventDefault());
  goTo(groups.find((group) => group.dataset.verdict === "unsure") ?? groups[0]);
})();
