// Sends a picture as soon as it is chosen, and places hotspots on the page's picture.
(() => {
  const form = document.getElementById("editing");
  const address = document.querySelector("[data-upload]").dataset.upload;
  const changed = () => form.dispatchEvent(new Event("input", { bubbles: true }));
  const CHOICE = "select[name$='picture']";
  const FAILED = "The picture did not arrive. It may be too large, or you may have been signed out.";

  function tell(upload, text, isTrouble) {
    const entry = upload.closest(".entry");
    const note = entry.querySelector("[role=status]") ?? entry.appendChild(document.createElement("div"));
    note.setAttribute("role", "status");
    note.className = isTrouble ? "errornote" : "helptext";
    note.textContent = text;
  }

  // Every choice of picture offers a new one, even in the rows that are yet to be added.
  function offer({ id, name }) {
    for (const part of [form, ...[...form.querySelectorAll("template")].map((blank) => blank.content)]) {
      for (const choice of part.querySelectorAll(CHOICE)) {
        if (!choice.querySelector(`[value="${id}"]`)) choice.add(new Option(name, id));
      }
    }
  }
  form.addEventListener("picture-drawn", ({ detail }) => offer(detail));

  async function send(upload) {
    const body = new FormData();
    body.set("upload", upload.files[0]);
    tell(upload, "Sending the picture…");
    const { id, name, notes, error } = await askServer(address, body)
      .then((response) => response.json())
      .catch(() => ({ error: FAILED }));
    upload.value = "";
    if (error) return tell(upload, error, true);
    tell(upload, [`Added ${name}.`, ...notes].join(" "), notes.length);
    offer({ id, name });
    upload.closest(".line").querySelector(CHOICE).value = id;
    changed();
  }
  form.addEventListener("change", ({ target }) => target.files?.length && send(target));

  const dialog = document.getElementById("placing");
  const image = dialog.querySelector("img");
  let row;
  function place(x, y) {
    row.querySelector("[name$='-x']").value = x;
    row.querySelector("[name$='-y']").value = y;
    changed();
  }
  form.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-place]")) return;
    row = target.closest(".row");
    const label = row.querySelector("[name$='-label']").value;
    const picture = form.querySelector(CHOICE).value;
    image.hidden = !picture;
    if (picture) image.src = `${address}${picture}/`;
    dialog.querySelector("h2").textContent = picture
      ? `Click where ${label ? `“${label}”` : "this action"} belongs`
      : "Give this page a picture first.";
    dialog.showModal();
  });
  image.addEventListener("click", (event) => {
    const percent = (part, whole) => Math.min(100, Math.max(0, Math.round((1000 * part) / whole) / 10));
    place(percent(event.offsetX, image.clientWidth), percent(event.offsetY, image.clientHeight));
    dialog.close();
  });
  dialog.querySelector("[value='clear']").addEventListener("click", () => place("", ""));
})();
